<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { roundedPercent } from '../../state/format'
  import Axes from './Axes.svelte'
  import type { Bin } from './bins'
  import type { Plot } from './Chart.svelte'
  import Columns from './Columns.svelte'

  interface Props extends Plot {
    bars: Bin[]
    marker: { value: number; label: string }
    xLabel: string
  }
  const { bars, marker, xLabel, width, height, rem }: Props = $props()

  const x = $derived(scaleLinear([-0.5, (bars.at(-1)?.last ?? 0) + 0.5], [3 * rem, width]))
  const tallest = $derived(Math.max(...bars.map(({ share }) => share)) || 0.1)
  const y = $derived(scaleLinear([0, tallest], [height - 2.6 * rem, 1.2 * rem]))
  const yFormat = (share: number) => roundedPercent(share, tallest < 0.05 ? 1 : 0)
  const at = $derived(x(marker.value))
  const half = $derived(marker.label.length * 0.24 * rem)
</script>

<Axes {x} {y} {rem} {xLabel} {yFormat} />
<Columns {bars} {x} {y} />
<line x1={at} x2={at} y1={rem} y2={y(0)} stroke-width={0.18 * rem} />
<text x={Math.max(half, Math.min(width - half, at))} y={0.8 * rem}>{marker.label}</text>

<style>
  line {
    stroke: var(--pig);
  }

  text {
    fill: var(--pig);
    text-anchor: middle;
  }
</style>
