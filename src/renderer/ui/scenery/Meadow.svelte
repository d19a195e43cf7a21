<script lang="ts">
  import { range } from '@shared/lists'
  import Flower from './Flower.svelte'
  import Tree from './Tree.svelte'

  // Each thing's place is in percent of the meadow, and its width in the field's units.
  const TREES = [
    [31, 1, 6],
    [70, -1, 7],
    [75, 1, 5.5],
    [96, 11, 16],
  ] as const
  const TUFTS = [
    [6, 30],
    [25, 78],
    [74, 14],
    [79, 74],
    [89, 62],
    [38, 9],
    [58, 88],
  ]
  const FLOWERS = [
    [23, 12],
    [4, 62],
    [3.5, 91],
    [9, 95],
    [85, 82],
    [95.5, 91],
    [90.5, 96],
  ]
  const FIREFLIES = [
    [12, 18],
    [21, 66],
    [35, 4],
    [66, 10],
    [83, 30],
    [93, 70],
    [77, 84],
    [6, 48],
  ]
</script>

<div class="meadow">
  <svg class="hills" viewBox="0 0 100 10" preserveAspectRatio="none">
    <path class="far" d="M0 6Q10 0 27 4T58 4 84 0t16 3v8H0z" />
    <path class="near" d="M0 9q20-2 42-.5t40 .7 18-.7V11H0z" />
  </svg>
  <svg class="fence" viewBox="0 0 110 26">
    <path class="rails" d="M0 10h110M0 19h110" />
    {#each range(6) as post (post)}<path d="M{5 + post * 19} 26V4l3-4 3 4v22z" />{/each}
  </svg>
  {#each TREES as [left, top, width] (left)}
    <span style:left="{left}%" style:top="{top}%" style:--width={width}>
      <Tree isFar={width < 10} />
    </span>
  {/each}
  {#each TUFTS as [left, top] (left)}
    <span style:left="{left}%" style:top="{top}%" style:--width={3.4}>
      <svg class="tuft" viewBox="0 0 28 20"><path d="M6 18 2 8m12 10V2m8 16 4-10" /></svg>
    </span>
  {/each}
  {#each ['first', 'last'] as side (side)}
    <svg class={['bush', side]} viewBox="0 0 200 100">
      <circle cx="36" cy="56" r="56" /><circle cx="100" cy="58" r="44" /><circle
        cx="146"
        cy="96"
        r="52"
      /><circle cx="60" cy="100" r="70" />
    </svg>
  {/each}
  {#each FLOWERS as [left, top], index (left)}
    <span style:left="{left}%" style:top="{top}%" style:--width={2.5}>
      <Flower isPink={index % 2 === 1} />
    </span>
  {/each}
  {#each FIREFLIES as [left, top] (left)}<i style:left="{left}%" style:top="{top}%"></i>{/each}
</div>

<style>
  .meadow {
    position: absolute;
    inset: var(--horizon) 0 0;
    background: linear-gradient(var(--grass), var(--near-grass));
  }

  .meadow > * {
    position: absolute;
  }

  span {
    display: grid;
    width: calc(var(--unit) * var(--width));
    translate: -50% -100%;
  }

  .hills {
    bottom: calc(100% - 1px);
    width: 100%;
    height: calc(var(--unit) * 10);
  }
  .far {
    fill: var(--far-hill);
  }
  .near {
    fill: var(--grass);
  }

  .fence {
    top: calc(var(--unit) * -3);
    left: 1%;
    width: calc(var(--unit) * 26);
    fill: light-dark(#fbeed5, #7f8299);
  }

  .rails {
    stroke: light-dark(#ecd5b1, #5f637c);
    stroke-width: 3.5;
  }
  .tuft {
    fill: none;
    stroke: var(--tuft);
    stroke-linecap: round;
    stroke-width: 3;
  }
  .bush {
    bottom: 0;
    width: calc(var(--unit) * 26);
    fill: light-dark(#5ea542, #17382b);
  }
  .first {
    left: 0;
  }
  .last {
    right: 0;
    scale: -1 1;
  }

  @media (prefers-color-scheme: dark) {
    i {
      width: calc(var(--unit) * 3);
      aspect-ratio: 1;
      background: radial-gradient(closest-side, #fdffb8 18%, #e9ff7a44 28%, transparent);
    }
  }
</style>
