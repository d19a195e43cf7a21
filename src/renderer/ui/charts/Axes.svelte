<script lang="ts">
  import { number } from '../../state/format'
  import type { Scale } from './Chart.svelte'

  interface Props {
    x: Scale
    y: Scale
    rem: number
    xLabel?: string
    /** Writes the marks of the vertical axis, which is left out without it. */
    yFormat?: (value: number) => string
    yWhole?: boolean
    /** The room for each mark of the horizontal axis, in rem. */
    xGap?: number
  }
  const { x, y, rem, xLabel, yFormat, yWhole = false, xGap = 4.5 }: Props = $props()

  const [left = 0, right = 0] = $derived(x.range())
  const [bottom = 0] = $derived(y.range())
</script>

{#if yFormat}
  {#each y.ticks(4).filter((tick) => !yWhole || Number.isInteger(tick)) as tick (tick)}
    <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
    <text x={left - 0.4 * rem} y={y(tick)} dy="0.35em" text-anchor="end">{yFormat(tick)}</text>
  {/each}
{/if}
{#each x.ticks((right - left) / (xGap * rem)).filter(Number.isInteger) as tick (tick)}
  <text x={x(tick)} y={bottom + 1.1 * rem} text-anchor="middle">{number(tick)}</text>
{/each}
{#if xLabel}
  <text x={(left + right) / 2} y={bottom + 2.3 * rem} text-anchor="middle">{xLabel}</text>
{/if}

<style>
  line {
    stroke: var(--well);
    stroke-width: 1.5;
  }
</style>
