<script lang="ts">
  import { FACES } from '@shared/faces'
  import Face from './Face.svelte'

  interface Props {
    face: number
    /** In pixels. */
    size: number
    /** How long the die tumbles before it lands on `face`; 0 for a die at rest. */
    tumble?: number
    /** Varies the tumble from die to die. */
    spin?: number
    muddy?: boolean
  }
  const { face, size, tumble = 0, spin = 0, muddy }: Props = $props()

  const TURNS = [
    '0, 1, 0, 0',
    '0, 1, 0, 180',
    '0, 1, 0, 90',
    '0, 1, 0, -90',
    '1, 0, 0, 90',
    '1, 0, 0, -90',
  ]

  // The recorded face is at the front, so every tumble ends unrotated. Opposite sides add up to 7.
  const sides = $derived(
    [face, ...FACES.slice(0, 3).filter((side) => side !== face && side !== 7 - face)].flatMap(
      (side) => [side, 7 - side],
    ),
  )
</script>

<div class={['die', { muddy }]} style:--size="{size}px" style:--tumble="{tumble}ms">
  {#if tumble > 0}
    <div
      class="cube"
      aria-hidden="true"
      style:--x="{(spin % 2 ? 1 : -1) * (500 + ((spin * 70) % 260))}deg"
      style:--y="{(spin % 3 ? -1 : 1) * (380 + ((spin * 110) % 300))}deg"
    >
      {#each sides as side, index (side)}
        <div class="side" style:--turn="rotate3d({TURNS[index]}deg)">
          <Face face={side} size="100%" />
        </div>
      {/each}
    </div>
  {:else}
    <div class="resting"><Face {face} size="100%" {muddy} /></div>
  {/if}
</div>

<style>
  .die {
    position: relative;
    width: var(--size);
    height: var(--size);
    perspective: calc(var(--size) * 12);
    forced-color-adjust: none;
  }

  .die:not(.muddy)::before {
    position: absolute;
    inset: 92% -8% -18%;
    border-radius: 50%;
    background: #0002;
    content: '';
  }

  .resting,
  .cube,
  .side {
    position: absolute;
    inset: 0;
  }

  .die:not(.muddy) .resting {
    border-radius: 20%;
    box-shadow: 0 calc(var(--size) * 0.07) 0 var(--die-edge);
  }

  .cube {
    transform-origin: 50% 50% calc(var(--size) / -2);
    transform-style: preserve-3d;
    animation:
      spin var(--tumble) cubic-bezier(0.25, 0.55, 0.45, 1),
      bounce var(--tumble) linear;
  }

  .side {
    border-radius: 7%;
    background: var(--die-edge);
    backface-visibility: hidden;
    transform: translateZ(calc(var(--size) / -2)) var(--turn) translateZ(calc(var(--size) / 2));
  }

  @keyframes spin {
    from {
      transform: rotateX(var(--x)) rotateY(var(--y)) rotateZ(90deg);
    }
    to {
      transform: rotateX(0) rotateY(0) rotateZ(0);
    }
  }

  @keyframes bounce {
    0%,
    50%,
    80% {
      translate: 0 0;
      animation-timing-function: ease-out;
    }
    22% {
      translate: 0 -30%;
      animation-timing-function: ease-in;
    }
    65% {
      translate: 0 -11%;
      animation-timing-function: ease-in;
    }
  }
</style>
