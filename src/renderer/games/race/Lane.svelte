<script lang="ts">
  import { range } from '@shared/lists'
  import { colourOf } from '../../ui/animals/look'
  import type { Participant } from '../../state/seating'
  import Ruler from '../../ui/Ruler.svelte'
  import Token from '../../ui/Token.svelte'

  interface Props {
    player: Participant
    spaces: number
    space: number
    isUp: boolean
    /** How long a hop takes; 0 when the token stands still. */
    hop: number
    fork?: { ifRight: number; ifWrong: number }
  }
  const { player, spaces, space, isUp, hop, fork }: Props = $props()

  let width = $state(0)
  let height = $state(0)
  let rem = $state(16)

  const margin = $derived(0.5 * rem)
  const cell = $derived((width - 2 * margin) / (spaces + 1))
  const radius = $derived(Math.min(cell * 0.46, height * 0.38))
  const token = $derived(Math.min(height * 1.05, Math.max(cell * 1.25, 2.4 * rem)))
  const isRoomy = $derived(cell > 1.25 * rem)
  const x = (at: number) => margin + (Math.min(at, spaces) + 0.5) * cell
</script>

<div
  class="lane"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--colour={colourOf(player)}
  aria-hidden="true"
>
  <Ruler bind:rem />
  {#if cell > 0 && height > 0}
    <svg {width} {height} font-size={isRoomy ? Math.min(radius * 1.05, 1.4 * rem) : 0.85 * rem}>
      {#each range(spaces + 1) as at (at)}
        <g
          class={{ passed: at < space, end: at === spaces }}
          transform="translate({x(at)} {height / 2})"
        >
          <circle r={radius} cy={isRoomy ? 0 : -height * 0.17} />
          {#if isRoomy || (at % 5 === 0 && at < spaces - 1) || at === spaces}
            <text class={{ under: !isRoomy }} y={isRoomy ? 0 : height * 0.22} dy="0.35em">
              {at}
            </text>
          {/if}
        </g>
      {/each}
      {#if fork}
        {#each [['wrong', fork.ifWrong], ['right', fork.ifRight]] as const as [call, to] (call)}
          <g class="fork {call}" stroke-width={0.22 * rem}>
            <circle cx={x(to)} cy={height * (isRoomy ? 0.5 : 0.33)} r={radius + 0.1 * rem} />
            <path
              d="M{x(space)} 0Q{(x(space) + x(to)) / 2} {-2.2 * rem} {x(to)} {height / 2 - radius}"
            />
          </g>
        {/each}
      {/if}
    </svg>

    <div
      class={['runner', { isUp }]}
      style:--hop="{hop}ms"
      style:translate="{x(space) - token / 2}px {(height - token) / 2}px"
    >
      {#key space}
        <div class="hopper"><Token of={player} size="{token}px" /></div>
      {/key}
      {#if space > spaces}<span class="beyond">{space}</span>{/if}
    </div>
  {/if}
</div>

<style>
  .lane {
    position: relative;
    height: 100%;
    border-radius: 3rem;
    background: var(--track);
    forced-color-adjust: none;
  }

  .lane > * {
    position: absolute;
  }

  svg {
    overflow: visible;
    font-family: var(--heading);
    font-weight: 600;
  }

  circle {
    fill: var(--die);
  }

  .passed circle {
    fill: color-mix(in srgb, var(--colour) 30%, var(--die));
  }

  .end circle {
    fill: var(--action);
  }

  text {
    fill: var(--pip);
    text-anchor: middle;
  }

  .under {
    fill: var(--ink);
  }

  .wrong {
    color: var(--bad);
  }

  .right {
    color: var(--good);
  }

  .fork * {
    fill: none;
    stroke: currentColor;
  }

  .fork path {
    stroke-dasharray: 1 0.5rem;
    stroke-linecap: round;
  }

  .runner {
    z-index: 1;
    transition: translate var(--hop) linear;
  }

  .hopper {
    display: flex;
    border-radius: 50%;
    animation: hop var(--hop) ease-in-out;
  }

  .isUp .hopper {
    box-shadow: 0 0 0 0.25rem var(--action);
  }

  .beyond {
    position: absolute;
    top: -0.6rem;
    right: -0.6rem;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--action);
    color: var(--on-action);
    font: 600 1rem var(--heading);
  }

  @keyframes hop {
    50% {
      translate: 0 -45%;
    }
  }
</style>
