<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { LuckChart } from '../../../games/view'
  import { number } from '../../../state/format'
  import type { Participant } from '../../../state/seating'
  import { colourOf } from '../../../ui/animals/look'
  import Axes from '../../../ui/charts/Axes.svelte'
  import type { Bin } from '../../../ui/charts/bins'
  import type { Plot } from '../../../ui/charts/Chart.svelte'
  import Columns from '../../../ui/charts/Columns.svelte'
  import Pin from '../../../ui/charts/Pin.svelte'
  import { spread } from '../../../ui/charts/spread'

  interface Props extends Plot {
    chart: LuckChart
    bars: Bin[]
    players: Participant[]
  }
  const { chart, bars, players, width, height, rem }: Props = $props()
  const { measure, results, openEnd } = $derived(chart)

  const top = $derived(3.7 * rem)
  const least = $derived(openEnd?.least ?? 0)
  const x = $derived.by(() => {
    const low = item(bars, 0).first
    // An open end needs room for its label, however late it begins.
    const roomy = least + Math.max(2, 0.5 * (least - low))
    const high = Math.max(item(bars, -1).last, roomy, ...results.map((result) => result ?? 0))
    return scaleLinear([low - 0.5, high + 0.5], [0, width])
  })
  const tallest = $derived(Math.max(...bars.map(({ share }) => share)) || 1)
  const y = $derived(scaleLinear([0, tallest], [height - 2.5 * rem, top + 0.2 * rem]))

  /** Players who did not finish go at the open end, with no line to a result. */
  const places = $derived(results.map((result) => (result === null ? width : x(result))))
  const labels = $derived(
    results.map((result) =>
      result === null ? t('charts.orMore', { value: least }) : number(result),
    ),
  )
  const labelWidth = $derived(Math.max(1.9, ...labels.map(({ length }) => length * 0.5 + 0.3)))
  const centres = $derived(spread(places, labelWidth * rem, width))
</script>

{#if openEnd}
  {const edge = $derived(x(least - 0.5))}
  <rect x={edge} y={top - rem} width={width - edge} height={y(0) - top + rem} />
{/if}
<Axes {x} {y} {rem} xLabel={measure} xGap={3.2} />
<Columns {bars} {x} {y} />
{#each players as player, seat (player.id)}
  {const centre = $derived(item(centres, seat))}
  {#if results[seat] !== null}
    <path
      d="M{centre} {2.6 * rem}L{places[seat]} {top}V{y(0)}"
      style:stroke={colourOf(player)}
      stroke-width={0.15 * rem}
    />
  {/if}
  <text class="result" x={centre} y={0.7 * rem}>{labels[seat]}</text>
  <Pin of={player} x={centre} y={1.85 * rem} size={1.7 * rem} />
{/each}
{#if openEnd}
  <text class="zone" x={width - 0.4 * rem} y={top + 0.9 * rem}>{openEnd.label}</text>
{/if}

<style>
  rect {
    fill: var(--well);
  }

  path {
    fill: none;
    stroke-linejoin: round;
  }

  .zone {
    paint-order: stroke;
    stroke: var(--well);
    stroke-width: 0.25rem;
    text-anchor: end;
  }

  .result {
    fill: var(--ink);
    text-anchor: middle;
  }
</style>
