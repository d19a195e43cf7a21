<script lang="ts" module>
  /** Pips on a three-by-three grid, numbered across from the top left. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]]
</script>

<script lang="ts">
  import { t } from '@shared/messages'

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
  aria-label={muddy ? t('ui.stuckFace', { face }) : String(face)}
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
  {#if muddy}<path d="M4 89q10-4 21 0t25 0 25 0 21 0q-5 9-16 9.5H20Q9 98 4 89" />{/if}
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

  .muddy circle {
    fill: #45280f;
  }

  path {
    fill: var(--mud);
  }
</style>
