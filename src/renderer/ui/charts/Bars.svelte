<script lang="ts">
  import { scaleBand, scaleLinear } from 'd3-scale'
  import type { Plot } from './Chart.svelte'

  interface Props extends Plot {
    bars: { name: string; value: number; label: string }[]
    /** A range to shade behind the bars. */
    band?: { low: number; high: number }
  }
  const { bars, band, width, height, rem }: Props = $props()

  const x = $derived(
    scaleBand(
      bars.map(({ name }) => name),
      [0, width],
    ).padding(0.3),
  )
  const top = $derived(Math.max(...bars.map(({ value }) => value), band?.high ?? 0) || 1)
  const y = $derived(scaleLinear([0, top], [height - 1.5 * rem, 1.3 * rem]))
</script>

{#if band}
  <rect class="band" {width} y={y(band.high)} height={y(band.low) - y(band.high)} />
{/if}
{#each bars as { name, value, label } (name)}
  {const middle = $derived(x.bandwidth() / 2)}
  <g transform="translate({x(name)})">
    <rect class="bar" width={x.bandwidth()} y={y(value)} height={y(0) - y(value)} rx={0.25 * rem} />
    <text class="value" x={middle} y={y(value) - 0.35 * rem}>{label}</text>
    <text x={middle} y={height - 0.3 * rem}>{name}</text>
  </g>
{/each}

<style>
  .band {
    fill: color-mix(in srgb, var(--frog) 16%, transparent);
    stroke: var(--frog);
    stroke-dasharray: 5 4;
  }

  .bar {
    fill: var(--bars);
  }

  text {
    text-anchor: middle;
  }

  .value {
    fill: var(--ink);
  }
</style>
