<script lang="ts">
  import { splatsOn, type MuddyPart } from './splatter'
  import Shapes from './Shapes.svelte'

  const { on, mud }: { on: MuddyPart; mud: number } = $props()
</script>

{#each splatsOn(on, mud) as splat (splat)}
  <g><Shapes of={splat} /></g>
{/each}

<style>
  g {
    transform-box: fill-box;
    transform-origin: center;
    transition: scale var(--settle) cubic-bezier(0.3, 2.2, 0.6, 1);

    @starting-style {
      scale: 0;
    }
  }
</style>
