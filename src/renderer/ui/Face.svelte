<script lang="ts">
  import { say, t } from '@shared/messages'
  import { signOf, sumDirection } from '../state/format'
  import { SPOT_RADIUS, spotsOf } from './dice/spots'

  interface Props {
    face: number
    size?: string
    /** Stuck in the mud. */
    muddy?: boolean
    /** Free, but spoilt by another die's splash. */
    splashed?: boolean
    /** Numbers to write on the spots, for a child who is counting. */
    counts?: number[]
  }
  const { face, size = '1.6rem', muddy = false, splashed = false, counts }: Props = $props()

  /** Numbered spots grow and move apart. They are counted in the order that a sum is read. */
  const apart = (place: number) => 50 + (place - 50) * 1.29
  const spots = $derived(
    counts
      ? spotsOf(face)
          .map(({ x, y }) => ({ x: apart(x), y: apart(y) }))
          .sort((a, b) => a.y - b.y || (a.x - b.x) * signOf(sumDirection()))
      : spotsOf(face),
  )
</script>

<svg
  class={{ muddy, splashed }}
  viewBox="0 0 100 100"
  role="img"
  aria-label={muddy ? t('ui.stuckFace', { face }) : say(face)}
  style:width={size}
  style:height={size}
>
  <rect x="1.5" y="1.5" width="97" height="97" rx="19" />
  {#if splashed}
    <path
      d="M1.5 22Q1 1 22 1.5h56Q99 1 98.5 22v20q-4 9-8 0V22q0-12-14-11-12 1-16-1l-4 10q-5 7-8-2l-2-8q-18-2-28 1Q9 14 8 27q-4 6-6.5 0zM1.5 74q6-6 8 2 2 14 16 14 14 1 20-3 8-4 14 2 10 3 20 0 10-2 19.5-11Q99 99 78 98.5H22Q1 99 1.5 74"
    />
  {/if}
  {#each spots as { x, y }, index (index)}
    <circle cx={x} cy={y} r={counts ? 15.3 : SPOT_RADIUS} />
    {const count = $derived(counts?.[index])}
    {#if count !== undefined}<text class={{ long: count > 99 }} {x} {y}>
        {say(count)}
      </text>{/if}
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
    dominant-baseline: central;
    font: 600 22px var(--heading);
    text-anchor: middle;
  }

  .long {
    font-size: 16px;
  }

  .splashed rect {
    fill: #e7d8bf;
    stroke: #b99e78;
  }

  .splashed circle {
    fill: #5a4a39;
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
