<script lang="ts">
  import List from '@lucide/svelte/icons/list'
  import Resume from '@lucide/svelte/icons/step-forward'
  import { t } from '@shared/messages'
  import type * as Views from '../../games/views'
  import { bridge } from '../../state/bridge'
  import { historyView } from '../../state/historyView.svelte'
  import { link } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { saved } from '../../state/saved.svelte'
  import Token from '../../ui/Token.svelte'

  const unfinished = liveQuery(() =>
    bridge.listGames({ ...saved.scope, finished: false, limit: 1 }),
  )
  const played = liveQuery(() => bridge.lastPlayed(saved.scope))
  const game = $derived(played.value === null ? unfinished.value?.games[0] : played.value)
  const total = $derived(unfinished.value?.total ?? 0)

  // The views bring every board with them, so the first screen must not wait for them.
  let views = $state.raw<typeof Views>()
  $effect(() => {
    if (game) void import('../../games/views').then((loaded) => (views = loaded))
  })
</script>

{#if game}
  {const players = $derived(saved.seated(game.seats))}
  <a
    class="button continue"
    href={link('game', game.id)}
    title={views &&
      t('setup.unfinishedGame', {
        game: t(`${game.kind}.title`),
        rules: views.viewOf(game.kind).describeRules(game.rules),
        names: { allOf: players.map(({ name }) => name) },
      })}
  >
    <span class="heads" style:--count={players.length}>
      {#each players as player (player.id)}<Token of={player} size="2em" />{/each}
    </span>
    {t('history.continue')}<Resume fill="currentColor" />
  </a>
{/if}
{#if total > 0}
  <a
    class="button icon"
    href={link('history')}
    aria-label={t('setup.seeAll', { total })}
    title={t('setup.seeAll', { total })}
    onclick={() => historyView.reset({ finished: false })}
  >
    <List />
  </a>
{/if}

<style>
  a {
    border-radius: calc(1.3 * var(--em-l));
  }

  .continue {
    padding-inline: var(--em-s) var(--em-m);
  }

  .heads {
    display: flex;

    > :global(* + *) {
      margin-inline-start: calc(var(--count) * -0.21em);
    }
  }
</style>
