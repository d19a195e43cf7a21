<script lang="ts">
  import { range } from '@shared/lists'
  import { say } from '@shared/messages'
  import type { Layout } from './layout'

  interface Props {
    layout: Layout
    seat: number
    space: number
    colour: string
    ontap?: (space: number) => void
  }
  const { layout, seat, space, colour, ontap }: Props = $props()
  const { x, cell, band, spaces, start, end } = $derived(layout)

  /** Where not every stone has room for its number, each fifth is larger and has one. */
  const isRoomy = $derived(cell > 20)
  const isNumbered = (at: number) => isRoomy || at === spaces || (at % 5 === 0 && at < spaces - 1)
  const radiusOf = (at: number) =>
    isRoomy || !isNumbered(at) ? cell * (isRoomy ? 0.46 : 0.33) : cell * 0.66
</script>

<svg
  class={{ taps: ontap }}
  width={end}
  height={band}
  style:top="{layout.y(seat) - band / 2}px"
  style:--colour={colour}
  font-size={Math.min(cell * (isRoomy ? 0.46 : 0.85), band * 0.56)}
>
  <rect class="track" x={start} width={end - start} height={band} rx={band / 2} />
  {#each range(spaces + 1) as at (at)}
    {const rx = $derived(Math.min(radiusOf(at), band * 0.6))}
    {const ry = $derived(Math.min(rx * 0.9, band * 0.38))}
    <g
      class={{ passed: at <= space, home: at === spaces, fifth: at % 5 === 0 }}
      transform="translate({x(at)} {band * 0.46})"
      role="presentation"
      onclick={() => ontap?.(at)}
    >
      <rect class="reach" x={-cell / 2} y={-band / 2} width={cell} height={band} />
      <ellipse class="side" {rx} {ry} cy={ry * 0.22} />
      <ellipse class="stone" {rx} {ry} />
      {#if isNumbered(at)}<text class="mirrored" dy="0.35em">{say(at)}</text>{/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    font-family: var(--heading);
    font-weight: 600;
    forced-color-adjust: none;
  }

  .taps g {
    cursor: pointer;
  }
  .track {
    fill: var(--track);
  }
  .reach {
    fill: transparent;
  }
  .side {
    fill: #4d381755;
  }
  .stone {
    fill: light-dark(#fffdf6, #e6e2dc);
  }
  .passed .stone {
    fill: color-mix(in srgb, var(--colour) 24%, #fffdf6);
  }
  .fifth .stone {
    stroke: #a8905f;
    stroke-width: 1.5;
  }
  .home .stone,
  .taps g:hover .stone {
    fill: var(--action);
  }
  text {
    fill: var(--pip);
    text-anchor: middle;
  }
</style>
