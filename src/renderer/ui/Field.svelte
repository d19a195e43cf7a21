<script lang="ts">
  import type { Snippet } from 'svelte'

  const { children }: { children: Snippet } = $props()

  const TUFTS = [
    [6, 36],
    [92, 31],
    [15, 60],
    [84, 54],
    [9, 84],
    [90, 86],
    [72, 76],
  ]
</script>

<div class="meadow">
  <svg class="hills" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
    <path class="sky" d="M0 0h100v20H0z" />
    <path class="far" d="M0 13q14-6 32 0t36-1 32-1v9H0z" />
    <path class="near" d="M0 17q18-6 40-1t38-2q12-3 22 1v6H0z" />
  </svg>
  <span class="sun"></span>
  {#each TUFTS as [left, top] (left)}
    <svg
      class="tuft"
      viewBox="0 0 20 20"
      style:left="{left}%"
      style:top="{top}%"
      aria-hidden="true"
    >
      <path d="M6 20 0 6l7 7 3-13 3 13 7-7-6 14z" />
    </svg>
  {/each}
  {@render children()}
</div>

<style>
  .meadow {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    border: 1px solid transparent;
    border-radius: 1.7rem;
    background: linear-gradient(var(--grass) 25%, var(--near-grass)) border-box;
    isolation: isolate;
  }

  svg,
  .sun {
    position: absolute;
    z-index: -1;
  }

  .hills {
    width: 100%;
    height: min(8rem, 24%);
  }

  .sky {
    fill: var(--sky);
  }

  .far {
    fill: var(--far-hill);
  }

  .near {
    fill: var(--grass);
  }

  .sun {
    top: 3%;
    right: 6%;
    height: min(2.6rem, 8%);
    aspect-ratio: 1;
    border-radius: 50%;
    background: light-dark(#ffdf7e, #e9ecf5);
    box-shadow: 0 0 0 0.4rem light-dark(#ffdf7e55, #e9ecf51a);
  }

  .tuft {
    width: 1.4rem;
    fill: var(--tuft);
  }

  @media (forced-colors: active) {
    svg {
      display: none;
    }
  }
</style>
