<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { isComparison, isInPairs } from '@shared/model/lab'
  import { viewOf } from '../../../games/views'
  import { number } from '../../../state/format'
  import type { Plot } from '../../../ui/charts/Chart.svelte'
  import { outcomeName, sideNames } from '../lessons'
  import Bars from './Bars.svelte'
  import { axisOf, scalesOf, widthOf, type ChartData } from './chartData'
  import { byColumn, columnName, columnsOf, placeOf, valueAt } from './columns'
  import Dots from './Dots.svelte'

  /** The axis's minimum, so that the first few dots are not huge. */
  const LEAST_TOP = { alone: 6, ofTwo: 4 }
  /** About the width of a character, in its own font size. */
  const LETTER = 0.62

  interface Props extends Plot, ChartData {
    freshFrom?: number
    /** The value whose rarity is on show. */
    marked?: number
    onmark?: (value: number) => void
    onresult?: (index: number) => void
  }
  const {
    experiment,
    computer,
    width,
    height,
    rem,
    freshFrom = Infinity,
    marked,
    onmark,
    onresult,
  }: Props = $props()
  const { results, tallies, exact, other } = $derived(experiment)
  const guess = $derived(isComparison(experiment) ? null : experiment.guess)
  const hasPairs = $derived(isInPairs(experiment))

  const columns = $derived(columnsOf(experiment, widthOf(experiment)))
  const sides = $derived(
    scalesOf({ experiment, computer }).map((scale, side) => {
      const [tally, shares] = [computer[side], exact?.[side]?.shares]
      const shrink = Math.min(1, scale / (tally?.total ?? 1))
      return {
        ours: byColumn(columns, tallies[side]?.counts),
        tried: tally && byColumn(columns, tally.counts).map((count) => count * shrink),
        expected: shares && byColumn(columns, shares).map((share) => share * scale),
      }
    }),
  )
  const top = $derived(
    Math.max(
      other ? LEAST_TOP.ofTwo : LEAST_TOP.alone,
      ...sides.flatMap(({ ours, tried = [], expected = [] }) => [...ours, ...tried, ...expected]),
    ),
  )

  const left = $derived((0.7 + number(top).length * LETTER) * rem)
  const band = $derived((width - left) / columns.length)
  const startOf = (column: number) => left + column * band
  const xOf = (value: number) => startOf(placeOf(columns, value))
  /** The share of each column that the computer's bar has, beside the dots. */
  const beside = $derived(computer.length === 0 ? 0 : results.length > 0 ? 0.22 : 0.6)

  /** A row of labels shrinks a little to fit, and if two lines will not do, leaves some out. */
  function fitted(labels: string[]) {
    const letters = Math.max(...labels.map(({ length }) => length)) * LETTER + 0.4
    const size = Math.max(0.7 * rem, Math.min((hasPairs ? 1.3 : 1) * rem, band / letters))
    const every = Math.ceil((size * letters) / band - 0.01)
    const last = labels.length - 1
    const shows = (at: number) =>
      every <= 2 || at === last || (at % every === 0 && at <= last - every)
    return { size, every, labels: labels.map((label, at) => (shows(at) ? label : '')) }
  }
  const names = $derived(
    fitted(columns.map((column) => (hasPairs ? outcomeName(column.first) : columnName(column)))),
  )
  const counts = $derived(
    fitted(byColumn(columns, computer[0]?.counts).map((count) => number(count))),
  )

  /** Names that would overlap go on two lines, in place of the computer's counts. */
  const isStaggered = $derived(names.every === 2)
  const hasCounts = $derived(computer.length === 1 && counts.every === 1 && !isStaggered)

  const floor = $derived(height - (hasCounts || isStaggered ? 4.2 : 3.1) * rem)

  /** Two sides are drawn one above the other, on the same columns and the same scale. */
  function scaleOn(side: number) {
    const share = floor / sides.length
    const headroom = other ? 2.1 : guess === null ? 0.8 : 2.5
    return scaleLinear([0, top], [share * (side + 1), share * side + headroom * rem])
  }

  function mark({ currentTarget, clientX }: MouseEvent & { currentTarget: Element }) {
    const area = currentTarget.getBoundingClientRect()
    onmark?.(valueAt(columns, ((clientX - area.left) / area.width) * columns.length))
  }
</script>

{#each sides as { tried, expected }, side (side)}
  {const y = $derived(scaleOn(side))}
  {#each y.ticks(other ? 3 : 5).filter(Number.isInteger) as tick (tick)}
    <line
      class={['rule', { base: other && tick === 0 }]}
      x1={left}
      x2={width}
      y1={y(tick)}
      y2={y(tick)}
    />
    <text class="tick" x={left - 0.5 * rem} y={y(tick)} dy="0.35em">{number(tick)}</text>
  {/each}
  <Bars {tried} {expected} {y} {startOf} {beside} {rem} hasDots={results.length > 0} />
  {#if other}
    <text class="side" x={(left + width) / 2} y={y(top) - 0.4 * rem}>
      {item(sideNames(experiment), side)}
    </text>
  {/if}
{/each}

{#each columns as { first }, column (first)}
  {const middle = $derived(startOf(column + 0.5))}
  {#if hasCounts}
    <text
      class="count"
      x={middle}
      y={floor + 2.4 * rem}
      font-size={Math.min(counts.size, names.size, rem)}
    >
      {counts.labels[column]}
    </text>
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
<text class="axis" x={(left + width) / 2} y={height - 0.3 * rem}>{axisOf(experiment)}</text>

{#if guess !== null}
  {const label = $derived(t('experiment.weGuessed', { guess }))}
  {const half = $derived((label.length * 0.33 + 0.8) * rem)}
  {const middle = $derived(Math.max(half, Math.min(width - half, xOf(guess))))}
  <line class="guess" x1={xOf(guess)} x2={xOf(guess)} y1={rem} y2={floor} />
  <rect class="flag" x={middle - half} width={2 * half} height={2 * rem} rx={rem} />
  <text class="guessed" x={middle} y={rem} dy="0.35em">{label}</text>
{/if}

{#if marked !== undefined}
  {const x = $derived(xOf(marked))}
  {const from = $derived(viewOf(experiment.kind).lab.better === 'higher' ? x : left)}
  <rect
    class="as-good"
    x={from}
    width={from === x ? width - x : x - left}
    height={floor}
    opacity="0.12"
  />
  <line class="marked" x1={x} x2={x} y1={0} y2={floor} />
{/if}

{#if onmark}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (A slider over the chart does the same.) -->
  <rect data-once class="target" x={left} width={width - left} {height} onclick={mark} />
{/if}

{#each sides.keys() as side (side)}
  {const y = $derived(scaleOn(side))}
  <Dots
    results={results.filter((result) => result.side === side)}
    {freshFrom}
    {columns}
    middleOf={(column) => startOf(column + (1 - beside) / 2)}
    room={Math.min(band * (0.9 - beside), 5 * rem)}
    unit={y(0) - y(1)}
    floor={y(0)}
    nameOf={hasPairs ? outcomeName : undefined}
    {onresult}
  />
{/each}

<style>
  text {
    text-anchor: middle;
  }

  .rule {
    stroke: var(--well);
    stroke-width: 2;
  }

  .base {
    stroke: var(--line);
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

  .side {
    fill: var(--ink);
    font-size: var(--text-xl);
  }

  .count {
    fill: var(--owl);
  }

  .as-good {
    fill: var(--cat);
  }

  .marked {
    stroke: var(--cat);
    stroke-width: 3.5;
  }

  .target {
    fill: transparent;
    cursor: crosshair;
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
</style>
