<script lang="ts">
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { OpenGame } from '@shared/model/frames'
  import { viewOf } from '../../../games/views'
  import { dateAndTime, number } from '../../../state/format'
  import { markedName, saved } from '../../../state/saved.svelte'
  import Page from '../../../ui/paper/Page.svelte'
  import Token from '../../../ui/Token.svelte'
  import ChancePlot from './ChancePlot.svelte'
  import { turningPoints, turnsOf } from './story'
  import Story from './Story.svelte'
  import { stretchesOf } from './timeline'
  import TurningPoint from './TurningPoint.svelte'

  const { game, frames }: OpenGame = $props()

  const MOST_ROWS = 10
  const plot = { width: 704, height: 200, rem: 16 }

  const players = $derived(saved.seated(game.seats))
  const ending = $derived({ game, players, past: frames, frame: item(frames, -1) })
  const turns = $derived(turnsOf(frames))
  const swings = $derived(turningPoints(frames))
  const subtitle = $derived(
    t('print.review.subtitle', {
      date: dateAndTime(game.startedAt),
      rules: viewOf(game.kind).describeRules(game.rules),
    }),
  )
</script>

<Page title={t(`${game.kind}.title`)} {subtitle}>
  <div class="story"><Story {ending} /></div>

  {#if turns.length > 0}
    <div>
      <h2>{t('review.whoWasWinning')}</h2>
      <svg
        viewBox="0 0 {plot.width} {plot.height}"
        role="img"
        aria-label={t('ui.chart', { title: t('review.whoWasWinning') })}
      >
        <ChancePlot {plot} {frames} {players} {turns} {swings} />
      </svg>
    </div>
  {/if}

  {#if swings.length > 0}
    <div>
      <h2>{t('review.turningPoints')}</h2>
      <ol class="swings">
        {#each swings as swing (swing.at)}<li><TurningPoint {ending} {swing} /></li>{/each}
      </ol>
    </div>
  {/if}

  {#if turns.length > 0}<table>
      <thead>
        <tr>
          <th scope="col" class="round">{t('print.review.afterRound')}</th>
          {#each players as player (player.id)}
            <th scope="col"><Token of={player} size="1.5rem" /> <bdi>{markedName(player)}</bdi></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each stretchesOf(turns, players.length, MOST_ROWS) as { last, to } (last)}
          <tr>
            <th scope="row">{number(last)}</th>
            {#each item(frames, to).scores as score, seat (seat)}<td>{number(score)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>{/if}
</Page>

<style>
  .story :global(.card) {
    padding: 0;
    box-shadow: none;
  }

  h2 {
    margin-block-end: var(--space-2xs);
  }

  svg {
    display: block;
    overflow: visible;
    fill: var(--soft-ink);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  .swings {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-l);
    font-size: var(--text-xs);
  }

  li {
    display: grid;
    align-content: start;
    overflow-wrap: anywhere;
  }

  table {
    table-layout: fixed;
    break-inside: avoid;
  }

  thead th {
    color: inherit;
    font-size: var(--text-2xs);
    line-height: calc(1.15 + 2 * var(--marks));
    vertical-align: bottom;
  }

  th,
  td {
    padding: var(--space-3xs) var(--space-xs);
  }

  .round {
    width: 6rem;
  }

  tbody tr {
    border-block-start: var(--rule);
  }

  tbody tr:last-child {
    font-weight: 800;
  }
</style>
