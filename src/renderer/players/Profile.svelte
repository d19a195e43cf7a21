<script lang="ts" module>
  import { KINDS, type Kind } from '@shared/games'
  import { t } from '@shared/messages'

  let kind = $state<Kind>(KINDS[0])
</script>

<script lang="ts">
  import { bridge } from '../state/bridge'
  import { link } from '../state/navigation.svelte'
  import { liveQuery } from '../state/query.svelte'
  import { saved } from '../state/saved.svelte'
  import Empty from '../ui/Empty.svelte'
  import GameChoice from '../ui/GameChoice.svelte'
  import PlayerName from '../ui/PlayerName.svelte'
  import Token from '../ui/Token.svelte'
  import ProfileActions from './ProfileActions.svelte'
  import Record from './Record.svelte'

  const { id: playerId }: { id: string } = $props()

  const player = $derived(saved.players.find(({ id }) => id === playerId))
  const record = liveQuery(() => bridge.playerRecord({ playerId, kind }))
</script>

<div class="page">
  {#if player}
    <div class="row">
      <Token of={player} size="4rem" />
      <h1><PlayerName of={player} /></h1>
      <ProfileActions {player} />
    </div>
    <div class="row spread">
      <GameChoice bind:kind hideLegend />
      {#if !player.computer}
        <label class="check">
          <input
            type="checkbox"
            bind:checked={() => player.addsUp, (addsUp) => saved.changePlayer(playerId, { addsUp })}
          />
          <span>
            <strong>{t('players.addsUp')}</strong>
            <span class="soft">{t('players.addsUpHint')}</span>
          </span>
        </label>
      {/if}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={
            () => player.computer, (computer) => saved.changePlayer(playerId, { computer })
          }
        />
        <strong>{t('players.computer')}</strong>
      </label>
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
