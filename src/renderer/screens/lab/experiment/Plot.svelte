<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { number } from '../../../state/format'
  import type { Plot } from '../../../ui/charts/Chart.svelte'
  import { byColumn, columnName, columnOf, columnsOf } from './columns'
  import Dots from './Dots.svelte'
  import { scaleOf, widthOf, type ChartData } from './chartData'

  /** The axis's minimum, so that the first few dots are not huge. */
  const LEAST_TOP = 6
  /** About the width of a character, in its own font size. */
  const LETTER = 0.62

  const props: Plot & ChartData & { freshFrom?: number } = $props()
  const { experiment, computer, width, height, rem, freshFrom = Infinity } = $derived(props)
  const { kind, guess, results, tally, exact } = $derived(experiment)

  const columns = $derived(columnsOf(experiment, widthOf(experiment)))
  const scale = $derived(scaleOf({ experiment, computer }))
  const counted = $derived(byColumn(columns, computer?.counts))
  const tried = $derived(
    counted.map((count) => count * Math.min(1, scale / (computer?.total ?? 1))),
  )
  const expected = $derived(byColumn(columns, exact?.shares).map((share) => share * scale))
  const tallest = $derived(Math.max(...byColumn(columns, tally?.counts), ...tried, ...expected))
  const top = $derived(Math.max(tallest, LEAST_TOP))

  const left = $derived((0.7 + number(top).length * LETTER) * rem)
  const band = $derived((width - left) / columns.length)
  const startOf = (column: number) => left + column * band
  /** The share of each column that the computer's bar has, beside the dots. */
  const beside = $derived(computer ? (tally ? 0.22 : 0.6) : 0)

  /** A row of labels shrinks a little to fit, and if two lines will not do, leaves some out. */
  function fitted(labels: string[]) {
    const letters = Math.max(...labels.map(({ length }) => length)) * LETTER + 0.4
    const size = Math.max(0.7 * rem, Math.min(rem, band / letters))
    const every = Math.ceil((size * letters) / band - 0.01)
    const last = labels.length - 1
    const shows = (at: number) =>
      every <= 2 || at === last || (at % every === 0 && at <= last - every)
    return { size, every, labels: labels.map((label, at) => (shows(at) ? label : '')) }
  }
  const names = $derived(fitted(columns.map(columnName)))
  const counts = $derived(fitted(counted.map((count) => number(count))))

  /** Names that would overlap go on two lines, in place of the computer's counts. */
  const isStaggered = $derived(names.every === 2)
  const hasCounts = $derived(computer !== null && counts.every === 1 && !isStaggered)

  const floor = $derived(height - (hasCounts || isStaggered ? 4.2 : 3.1) * rem)
  const y = $derived(scaleLinear([0, top], [floor, (guess === null ? 0.8 : 2.5) * rem]))

  function xOf(value: number): number {
    const column = columnOf(columns, value)
    const { first, last } = item(columns, column)
    return startOf(column + (last === Infinity ? 0.5 : (value - first + 0.5) / (last - first + 1)))
  }
</script>

{#snippet bar(kind: string, x: number, across: number, count: number)}
  <rect
    class={kind}
    {x}
    y={y(count)}
    width={across}
    height={floor - y(count)}
    rx={Math.min(0.35 * rem, across / 4)}
  />
{/snippet}

{#each y.ticks(5).filter(Number.isInteger) as tick (tick)}
  <line class="rule" x1={left} x2={width} y1={y(tick)} y2={y(tick)} />
  <text class="tick" x={left - 0.5 * rem} y={y(tick)} dy="0.35em">{number(tick)}</text>
{/each}

{#each columns as { first }, column (first)}
  {const middle = $derived(startOf(column + 0.5))}
  {#if exact}
    {@render bar('exact', startOf(column + 0.04), band * 0.92, item(expected, column))}
  {/if}
  {#if computer}
    {const from = $derived(tally ? 0.94 - beside : (1 - beside) / 2)}
    {@render bar('computer', startOf(column + from), band * beside, item(tried, column))}
    {#if hasCounts}
      <text
        class="count"
        x={middle}
        y={floor + 2.4 * rem}
        font-size={Math.min(counts.size, names.size)}
      >
        {counts.labels[column]}
      </text>
    {/if}
  {/if}
  <text
    class="name"
    x={middle}
    y={floor + (isStaggered && column % 2 ? 2.2 : 1.25) * rem}
    font-size={names.size}
  >
    {names.labels[column]}
  </text>
{/each}
<text class="axis" x={(left + width) / 2} y={height - 0.3 * rem}>
  {t(`${kind}.experiment.axis`)}
</text>

{#if guess !== null}
  {const label = $derived(t('experiment.weGuessed', { guess }))}
  {const half = $derived((label.length * 0.33 + 0.8) * rem)}
  {const middle = $derived(Math.max(half, Math.min(width - half, xOf(guess))))}
  <line class="guess" x1={xOf(guess)} x2={xOf(guess)} y1={rem} y2={floor} />
  <rect class="flag" x={middle - half} width={2 * half} height={2 * rem} rx={rem} />
  <text class="guessed" x={middle} y={rem} dy="0.35em">{label}</text>
{/if}

<Dots
  {results}
  {freshFrom}
  {columns}
  middleOf={(column) => startOf(column + (1 - beside) / 2)}
  room={Math.min(band * (0.9 - beside), 5 * rem)}
  unit={floor - y(1)}
  {floor}
/>

<style>
  text {
    text-anchor: middle;
  }

  .rule {
    stroke: var(--well);
    stroke-width: 2;
  }

  .tick {
    font-size: var(--text-m);
    text-anchor: end;
  }

  .name {
    fill: var(--ink);
  }

  .axis {
    font-size: var(--text-l);
  }

  .exact {
    fill: var(--expected);
  }

  /* Animated only on screen, since printing would not wait for it. */
  :global(main) .exact {
    transform-box: fill-box;
    transform-origin: bottom;
    animation: rise 700ms ease-out;
  }

  .computer,
  .count {
    fill: var(--owl);
  }

  .guess {
    stroke: var(--duck);
    stroke-dasharray: 6 7;
    stroke-width: 3.5;
  }

  .flag {
    fill: var(--duck);
  }

  .guessed {
    fill: var(--card);
    font-size: var(--text-l);
  }

  @keyframes rise {
    from {
      scale: 1 0;
    }
  }
</style>
