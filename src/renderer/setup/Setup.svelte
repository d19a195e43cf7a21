<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { link } from '../state/navigation.svelte'
  import { liveQuery, query } from '../state/query.svelte'
  import { historyView } from '../state/historyView.svelte'
  import GameRow from '../games/GameRow.svelte'
  import NewGame from './NewGame.svelte'

  const SHOWN = 3

  const latest = query(() => bridge.listGames({ limit: 1 }))
  const unfinished = liveQuery(() => bridge.listGames({ finished: false, limit: SHOWN }))
</script>

<h1 class="unseen">{t('setup.title')}</h1>
{#if latest.value && unfinished.value}
  {const { games, total } = $derived(unfinished.value)}
  <NewGame last={latest.value.games[0]}>
    {#if total > 0}
      <section class="stack" aria-label={t('setup.unfinished')}>
        <ul class="stack games">
          {#each games as game (game.id)}<GameRow {game} withDate />{/each}
        </ul>
        {#if total > SHOWN}
          <a href={link('history')} onclick={() => historyView.reset({ finished: false })}>
            {t('setup.seeAll', { total })}
          </a>
        {/if}
      </section>
    {/if}
  </NewGame>{/if}

<style>
  .games {
    gap: 0.4rem;
  }
</style>
