<script lang="ts">
  import { range } from '@shared/lists'

  /** Drops of mud that leap from this point, as far as `reach` pixels, and a ripple. */
  const { reach, time }: { reach: number; time: number } = $props()
  const DROPS = 9
</script>

<div style:--reach="{reach}px" style:--time="{time}ms">
  <i></i>
  {#each range(DROPS) as drop (drop)}
    <span style:--aside={(drop / (DROPS - 1)) * 2 - 1} style:--up={0.55 + ((drop * 4) % DROPS) / 16}
    ></span>
  {/each}
</div>

<style>
  div,
  div > * {
    position: absolute;
    forced-color-adjust: none;
    pointer-events: none;
  }

  div > * {
    left: 0;
  }

  span {
    width: calc(var(--reach) * 0.1);
    aspect-ratio: 1;
    border-radius: 0 60% 50% 60%;
    background: var(--mud);
    opacity: 0;
    animation: leap var(--time) ease-out;
  }

  i {
    width: var(--reach);
    aspect-ratio: 4;
    border: calc(var(--reach) * 0.025) solid #b98c57;
    border-radius: 50%;
    opacity: 0;
    translate: -50% -10%;
    animation: spread var(--time) ease-out;
  }

  @keyframes leap {
    from {
      opacity: 1;
      transform: rotate(225deg) scale(0.4);
    }
    55% {
      opacity: 1;
      transform: translate(
          calc(var(--aside) * var(--reach) * 0.8),
          calc(var(--up) * var(--reach) * -1)
        )
        rotate(calc(225deg + var(--aside) * 50deg)) scale(1.2);
      animation-timing-function: ease-in;
    }
    to {
      transform: translate(
          calc(var(--aside) * var(--reach) * 1.15),
          calc(var(--up) * var(--reach) * -0.6)
        )
        rotate(calc(225deg + var(--aside) * 150deg));
    }
  }

  @keyframes spread {
    from {
      opacity: 1;
      scale: 0.3;
    }
  }
</style>
