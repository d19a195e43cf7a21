<script lang="ts">
  import type { Bin } from './bins'
  import type { Scale } from './Chart.svelte'

  const { bars, x, y }: { bars: Bin[]; x: Scale; y: Scale } = $props()
</script>

{#each bars as { first, last, share } (first)}
  {const span = $derived(x(last + 0.5) - x(first - 0.5))}
  <rect
    x={x(first - 0.5)}
    y={y(share)}
    width={span > 5 ? span - 1 : span}
    height={y(0) - y(share)}
  />
{/each}

<style>
  rect {
    fill: var(--bars);
    shape-rendering: crispedges;
  }
</style>
