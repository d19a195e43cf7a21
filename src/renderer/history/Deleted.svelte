<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2'
  import { membersOf } from '@shared/group'
  import { t } from '@shared/messages'
  import { bridge, orTell } from '../state/bridge'
  import { date } from '../state/format'
  import { link } from '../state/navigation.svelte'
  import { liveQuery } from '../state/query.svelte'
  import { saved } from '../state/saved.svelte'
  import { toasts } from '../state/toasts.svelte'
  import Empty from '../ui/Empty.svelte'
  import GameSummary from '../games/GameSummary.svelte'

  const deleted = liveQuery(() => bridge.listDeletedGames())
  const games = $derived(membersOf(deleted.value ?? [], saved.scope.groupId))
  let heading = $state<HTMLElement>()

  async function bringBack(gameId: string) {
    if ((await orTell(bridge.undeleteGame({ gameId }))) === undefined) return
    toasts.say(t('history.broughtBack'))
    heading?.focus({ preventScroll: true })
  }
</script>

<div class="page">
  <div class="row spread">
    <h1 tabindex="-1" bind:this={heading}>{t('history.recentlyDeleted')}</h1>
    <a class="button" href={link('history')}>{t('history.back')}</a>
  </div>
  {#if games.length > 0}
    <p class="soft">{t('history.deletedStay')}</p>
    <ul class="stack games">
      {#each games as game (game.id)}
        <GameSummary {game} withDate>
          {#if !game.winners}<span class="tag">{t('history.abandoned')}</span>{/if}
          <span class="soft">{t('history.deletedOn', { date: date(game.deletedAt) })}</span>
          <button data-once onclick={() => bringBack(game.id)}>
            <Undo />
            {t('history.bringBack')}
          </button>
        </GameSummary>
      {/each}
    </ul>
  {:else if deleted.value}
    <Empty token="mouse" title={t('history.nothingDeleted')}>
      <p>{t('history.deletedStay')}</p>
    </Empty>
  {/if}
</div>

<style>
  .games {
    gap: 0.4rem;
  }
</style>
