<script lang="ts" module>
  /** Pips on a three-by-three grid, numbered across from the top left. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]]
</script>

<script lang="ts">
  interface Props {
    face: number
    size?: string
    muddy?: boolean
    /** Numbers to write on the pips, for a child who is counting. */
    counts?: number[]
  }
  const { face, size = '1.6rem', muddy = false, counts }: Props = $props()
</script>

<svg
  class={{ muddy }}
  viewBox="0 0 100 100"
  role="img"
  aria-label={muddy ? `${face}, stuck` : String(face)}
  style:width={size}
  style:height={size}
>
  <rect x="1.5" y="1.5" width="97" height="97" rx="19" />
  {#each PIPS[face - 1] ?? [] as pip, index (pip)}
    {const x = $derived(26 + (pip % 3) * 24)}
    {const y = $derived(26 + Math.floor(pip / 3) * 24)}
    <circle cx={x} cy={y} r={counts ? 11.8 : 9.5} />
    {#if counts}<text {x} y={y + 5}>{counts[index]}</text>{/if}
  {/each}
  {#if muddy}<path d="M1.5 82q12-7 24 0t24 0 24 0 25 0q-1 16-19 16.5h-59q-18-.5-19-16.5" />{/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    forced-color-adjust: none;
  }

  rect {
    fill: var(--die);
    stroke: var(--die-edge);
    stroke-width: 3;
  }

  circle {
    fill: var(--pip);
  }

  text {
    fill: #fff;
    font: 600 15px var(--heading);
    text-anchor: middle;
  }

  .muddy rect {
    fill: #e6d0ad;
    stroke: #c7a97c;
  }

  .muddy :is(circle, path) {
    fill: var(--mud);
  }
</style>
