<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { line } from 'd3-shape'
  import { roundedPercent } from '../../state/format'
  import Axes from './Axes.svelte'
  import type { Bin } from './bins'
  import type { Plot } from './Chart.svelte'

  interface Props extends Plot {
    bars: Bin[]
    outline?: Bin[]
    markers?: { value: number; label: string; colour: string }[]
    /** With a label the chart gets full axes. Without one it is a small sketch. */
    xLabel?: string
  }
  const { bars, outline = [], markers = [], xLabel, width, height, rem }: Props = $props()

  const edges = ({ first, last, share }: Bin): [number, number][] => [
    [x(first - 0.5), y(share)],
    [x(last + 0.5), y(share)],
  ]
  const x = $derived(
    scaleLinear([-0.5, (bars.at(-1)?.last ?? 0) + 0.5], [xLabel ? 3 * rem : 0, width]),
  )
  const tallest = $derived(Math.max(...[...bars, ...outline].map(({ share }) => share)) || 0.1)
  const y = $derived(scaleLinear([0, tallest], [height - (xLabel ? 2.6 : 1.3) * rem, 1.2 * rem]))
  const yFormat = (share: number) => roundedPercent(share, tallest < 0.05 ? 1 : 0)

  /** Labels that would collide step down a line each. */
  const flags = $derived.by(() => {
    const lineEnds: number[] = []
    return markers
      .toSorted((a, b) => a.value - b.value)
      .map((marker) => {
        const half = marker.label.length * 0.24 * rem
        const middle = Math.max(half, Math.min(width - half, x(marker.value)))
        const free = lineEnds.findIndex((end) => end < middle - half)
        const level = free < 0 ? lineEnds.length : free
        lineEnds[level] = middle + half
        return { ...marker, middle, baseline: (0.8 + level * 0.95) * rem }
      })
  })
</script>

<Axes {x} {y} {rem} {xLabel} yFormat={xLabel ? yFormat : undefined} />
{#each bars as { first, last, share } (first)}
  {const span = $derived(x(last + 0.5) - x(first - 0.5))}
  <rect
    x={x(first - 0.5)}
    y={y(share)}
    width={span > 5 ? span - 1 : span}
    height={y(0) - y(share)}
  />
{/each}
{#if outline.length > 0}<path d={line()(outline.flatMap(edges))} stroke-width={0.13 * rem} />{/if}
{#each flags as { value, colour, baseline }, index (index)}
  <line
    x1={x(value)}
    x2={x(value)}
    y1={baseline + 3}
    y2={y(0)}
    style:stroke={colour}
    stroke-width={0.18 * rem}
  />
{/each}
{#each flags as { label, colour, middle, baseline }, index (index)}
  <text x={middle} y={baseline} style:fill={colour}>{label}</text>
{/each}

<style>
  rect {
    fill: var(--bars);
    shape-rendering: crispedges;
  }

  path {
    fill: none;
    stroke: var(--duck);
    stroke-linejoin: round;
  }

  text {
    paint-order: stroke;
    stroke: var(--card);
    stroke-width: 0.25rem;
    text-anchor: middle;
  }
</style>
