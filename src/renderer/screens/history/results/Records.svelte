<script lang="ts" module>
  import { KINDS, type Kind } from '@shared/games'
  import { t } from '@shared/messages'

  let kind = $state<Kind>(KINDS[0])
</script>

<script lang="ts">
  import { onMount } from 'svelte'
  import { groupOf } from '@shared/model/group'
  import { bridge } from '../../../state/bridge'
  import { link } from '../../../state/navigation.svelte'
  import { liveQuery } from '../../../state/query.svelte'
  import { markedName, saved } from '../../../state/saved.svelte'
  import Empty from '../../../ui/Empty.svelte'
  import GameChoice from '../../../ui/GameChoice.svelte'
  import Token from '../../../ui/Token.svelte'
  import BackLink from '../../../ui/BackLink.svelte'
  import Record from './Record.svelte'

  const { id: playerId }: { id: string } = $props()

  const player = $derived(saved.player(playerId))
  onMount(() => player && saved.showGroup(groupOf(player)))
  const record = liveQuery(() => bridge.playerRecord({ playerId, kind }))
</script>

<div class="page">
  {#if player}
    <div class="row">
      <BackLink href={link('standings')} label={t('players.backToTable')} />
      <Token of={player} size="4rem" />
      <h1>{t('players.recordsOf', { name: markedName(player) })}</h1>
      <a class="button" href={link('player', playerId)}>{t('players.stickerBook')}</a>
      <GameChoice bind:kind hideLegend />
    </div>
    {#if record.value?.played}
      <Record {player} {kind} record={record.value} />
    {:else if record.value}
      <Empty token={player.token} title={t('players.noGameYet', { game: t(`${kind}.title`) })}>
        <a class="button primary" href={link('play')}>{t('ui.playAGame')}</a>
      </Empty>
    {/if}
  {:else}
    <h1>{t('players.gone')}</h1>
  {/if}
</div>

<style>
  h1 {
    flex: 1 1 12rem;
    min-width: 0;
  }
</style>
