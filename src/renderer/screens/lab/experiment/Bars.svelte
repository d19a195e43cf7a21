<!-- One side's bars: what maths expects, and in front of that what the computer got. -->
<script lang="ts">
  import type { Scale } from '../../../ui/charts/Chart.svelte'

  interface Props {
    tried?: number[]
    expected?: number[]
    y: Scale
    startOf: (column: number) => number
    /** The share of a column that the computer's bar has. It stands to one side of any dots. */
    beside: number
    hasDots: boolean
    rem: number
  }
  const { tried, expected, y, startOf, beside, hasDots, rem }: Props = $props()
</script>

{#snippet bars(kind: string, from: number, share: number, counts: number[] = [])}
  {const width = $derived(startOf(share) - startOf(0))}
  {#each counts as count, column (column)}
    <rect
      class={kind}
      x={startOf(column + from)}
      y={y(count)}
      {width}
      height={y(0) - y(count)}
      rx={Math.min(0.35 * rem, width / 4)}
    />
  {/each}
{/snippet}

{@render bars('exact', 0.04, 0.92, expected)}
{@render bars('computer', hasDots ? 0.94 - beside : (1 - beside) / 2, beside, tried)}

<style>
  .exact {
    fill: var(--expected);
  }

  /* Animated only on screen, since printing would not wait for it. */
  :global(main) .exact {
    transform-box: fill-box;
    transform-origin: bottom;
    animation: rise 700ms ease-out;
  }

  .computer {
    fill: var(--owl);
  }

  @keyframes rise {
    from {
      scale: 1 0;
    }
  }
</style>
