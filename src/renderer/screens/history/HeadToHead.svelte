<script lang="ts">
  import { item } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import type { HeadToHead } from '@shared/model/history'
  import { bridge } from '../../state/bridge'
  import { historyView as view } from '../../state/historyView.svelte'
  import { link } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { saved } from '../../state/saved.svelte'
  import Animal from '../../ui/animals/Animal.svelte'
  import { colourOf } from '../../ui/animals/look'
  import PlayerName from '../../ui/PlayerName.svelte'
  import Token from '../../ui/Token.svelte'

  const PERIODS = [
    [undefined, 'always'],
    [30, 'month'],
    [7, 'week'],
  ] as const
  /** A gap is called more than luck when luck would leave it less often than this. */
  const UNUSUAL = 1 / 20

  /** The period ends with today. */
  function startOf(days: number): string {
    const today = new Date()
    return new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1 - days).toISOString()
  }

  const { playerId, rivalId } = $derived(view.fields)
  const pair = liveQuery(() =>
    bridge.headToHead({
      ...saved.scope,
      playerId,
      rivalId,
      from: view.days ? startOf(view.days) : undefined,
    }),
  )

  function verdictOn({ wins: [one, other], chance }: HeadToHead): string {
    if (one + other === 0) return t('history.gap.noGames')
    if (one === other) return t('history.gap.level')
    return t(chance < UNUSUAL ? 'history.gap.unusual' : 'history.gap.luck')
  }
</script>

<section class="card stack" aria-labelledby="head-to-head">
  <div class="row spread">
    <h2 id="head-to-head">{t('history.whoWinsMore')}</h2>
    <select
      aria-label={t('history.period')}
      bind:value={() => view.days ?? null, (days) => (view.days = days ?? undefined)}
    >
      {#each PERIODS as [days, name] (name)}<option value={days ?? null}>
          {t(`history.period.${name}`)}
        </option>{/each}
    </select>
  </div>
  {#if pair.value}
    {const { playerIds, wins, latestWinners } = $derived(pair.value)}
    {const players = $derived(saved.seated(playerIds))}
    {const [one, other] = $derived([item(players, 0), item(players, 1)])}
    {const winners = $derived(latestWinners.map((id) => (id === one.id ? one : other)))}
    <div class="pair">
      {#each players as player (player.id)}
        <a href={link('records', player.id)}>
          <span class="animal"><Animal of={player} tempo={0} /></span><PlayerName of={player} />
        </a>
      {/each}
      <p
        class={['score', { isLong: wins[0] + wins[1] > 999 }]}
        role="img"
        aria-label={t('history.runningScore', {
          one: one.name,
          wins: wins[0],
          other: other.name,
          losses: wins[1],
        })}
      >
        <span style:color={colourOf(one)}>{say(wins[0])}</span>–<span style:color={colourOf(other)}>
          {say(wins[1])}
        </span>
      </p>
    </div>
    {#if winners.length > 0}
      {const label = $derived(
        t('history.latestWinners', { names: { allOf: winners.map(({ name }) => name) } }),
      )}
      <p class="latest" role="img" aria-label={label} title={label}>
        {#each winners as winner, game (game)}<Token of={winner} size="8.5%" />{/each}
      </p>
    {/if}
    <p class="soft">{verdictOn(pair.value)}</p>
  {:else if pair.value === null}
    <p class="soft">{t('history.gap.noGames')}</p>
  {/if}
  <a href={link('standings')}>{t(saved.group.name ? 'classes.table' : 'players.standings')}</a>
</section>

<style>
  section {
    gap: var(--space-xs);
    padding: var(--space-s) var(--space-m) var(--space-m);
    text-align: center;
  }

  h2 {
    font-size: var(--text-l);
  }

  .row select {
    padding-inline-start: var(--space-2xs);
    border-color: transparent;
    font-size: var(--text-s);
    field-sizing: content;
  }

  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
  }

  .pair a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    border-radius: var(--radius-m);
    font-weight: 700;
    text-decoration: none;
  }

  .animal {
    width: min(3.8rem, 100%);
  }

  .score {
    display: flex;
    grid-area: 1 / 2;
    font: 600 var(--text-4xl) var(--heading);
  }

  .isLong {
    font-size: var(--text-xl);
  }

  .latest {
    display: flex;
    justify-content: center;
    column-gap: var(--space-3xs);
    height: 1.8rem;
  }

  .latest :global(svg) {
    height: 100%;
  }
</style>
