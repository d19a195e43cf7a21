<script lang="ts">
  import { range } from '@shared/lists'
  import { say } from '@shared/messages'
  import type { Layout } from './layout'
  import type { Racer } from './racer'

  /** A lane's marks: the last move, where a guess could lead, and numbers to help counting. */
  const { layout, seat, racer }: { layout: Layout; seat: number; racer: Racer } = $props()
  const { x, cell, band, animal, width } = $derived(layout)
  const { space, fork, counted = [], time } = $derived(racer)
  const from = $derived(racer.from ?? space)

  const pen = $derived(Math.max(2.5, animal * 0.035))
  const ring = $derived(Math.max(cell * 0.56, band * 0.36))
  const hop = (a: number, b: number) =>
    `M${x(a)} ${-band * 0.42}Q${(x(a) + x(b)) / 2} ${-band * 1.3} ${x(b)} ${-band * 0.42}`
  const leap = (to: number) =>
    `M${x(space)} ${-animal * 0.5}Q${(x(space) + x(to)) / 2} ${-animal * 1.15} ${x(to)} ${-band * 0.6}`
  const hops = $derived(range(Math.max(0, Math.min(space, layout.spaces + 1) - from), from))
</script>

<svg {width} height="1" style:top="{layout.y(seat)}px" stroke-width={pen} style:--pen="{pen}px">
  {#each hops as at (at)}<path class="dotted right" d={hop(at, at + 1)} />{/each}
  {#if space < from}
    <path
      class="skid"
      d="M{x(from)} {-band * 0.4}H{x(space)}"
      pathLength="1"
      stroke-width={band * 0.24}
      style:--time="{time}ms"
    />
  {/if}
  {#if fork}
    {#each [['wrong', fork.ifWrong], ['right', fork.ifRight]] as const as [outcome, to] (outcome)}
      <g class={outcome}>
        {#if to !== space}<path class="dotted" d={leap(to)} />{/if}
        <ellipse cx={x(to)} rx={ring} ry={Math.min(ring, band * 0.5)} />
        <path
          class="mark"
          transform="translate({x(to) + (outcome === 'right' ? ring : -ring)} {-band *
            0.5}) scale({band / 38})"
          d={outcome === 'right'
            ? 'm0-11 3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z'
            : 'M0-9q3-3 4 2 6-2 4 3 5 3 0 6 2 6-4 4-2 6-6 1-6 2-5-3-5-3 0-6-2-6 4-4 1-4 3-3'}
        />
      </g>
    {/each}
  {/if}
  {#each counted as at, index (at)}
    {const size = $derived(Math.min(Math.max(cell * 0.42, 7), band * 0.36))}
    <g
      class="count"
      transform="translate({x(Math.min(at, layout.spaces)) +
        Math.max(0, at - layout.spaces) * size * 2} {band * 0.5 + size * 0.6})"
    >
      <circle r={size} /><text class="mirrored" dy="0.35em" font-size={size * 1.45}>
        {say(index + 1)}
      </text>
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    forced-color-adjust: none;
  }

  .right {
    stroke: light-dark(#1c5a14, #d8ffb0);
  }
  .wrong {
    stroke: light-dark(#6b4423, #f0b98a);
  }
  .dotted {
    stroke-dasharray: 0.1 calc(var(--pen) * 2.4);
  }
  .right .mark {
    fill: var(--action);
    stroke: #e3a512;
    stroke-width: 1.5;
  }
  .wrong .mark {
    fill: #7b4e29;
    stroke: #7b4e29;
    stroke-width: 2;
  }
  .skid {
    stroke: #7b4e29;
    stroke-dasharray: 1;
    animation: skid var(--time) ease-in-out;
  }
  .count {
    fill: #1c5a14;
  }
  text {
    fill: #fff;
    font-family: var(--heading);
    font-weight: 600;
    text-anchor: middle;
  }

  @keyframes skid {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
