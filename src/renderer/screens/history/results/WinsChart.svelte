<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { line } from 'd3-shape'
  import { t } from '@shared/messages'
  import type { TimelinePoint } from '@shared/model/records'
  import { date, number } from '../../../state/format'
  import Axes from '../../../ui/charts/Axes.svelte'
  import Chart from '../../../ui/charts/Chart.svelte'

  const { timeline, colour }: { timeline: TimelinePoint[]; colour: string } = $props()

  const points = $derived([{ played: 0, won: 0, expectedWins: 0 }, ...timeline])
  const end = $derived(points.at(-1) ?? { played: 1, won: 0, expectedWins: 0 })
  const table = () => ({
    columns: [t('players.date'), t('players.played'), t('players.won'), t('players.expected')],
    rows: timeline.map(({ startedAt, played, won, expectedWins }) => [
      date(startedAt),
      played,
      won,
      number(expectedWins, 1),
    ]),
  })
</script>

<Chart title={t('players.winsOverTime')} {table}>
  {#snippet children({ width, height, rem })}
    {const x = $derived(scaleLinear([0, end.played], [3 * rem, width - 0.5 * rem]))}
    {const y = $derived(
      scaleLinear([0, Math.max(1, end.won, end.expectedWins)], [height - 2.6 * rem, 0.5 * rem]),
    )}
    {const path = $derived((field: 'won' | 'expectedWins') =>
      line()(points.map((point) => [x(point.played), y(point[field])])),
    )}
    <Axes {x} {y} {rem} xLabel={t('players.gamesPlayed')} yFormat={number} yWhole />
    <path class="expected" d={path('expectedWins')} stroke-width={0.12 * rem} />
    <path d={path('won')} style:stroke={colour} stroke-width={0.2 * rem} />
  {/snippet}
</Chart>
<p class="soft">{t('players.winsLegend')}</p>

<style>
  path {
    fill: none;
    stroke-linejoin: round;
  }

  .expected {
    stroke: var(--soft-ink);
    stroke-dasharray: 5 5;
  }
</style>
