<script lang="ts">
  import type { Shape } from './shapes'

  const { of: shapes = [] }: { of: readonly Shape[] | undefined } = $props()
</script>

<!-- Destructuring would make five signals for each of a screen's hundreds of paths. -->
{#each shapes as shape, index (index)}
  <path
    d={shape.d}
    fill={shape.fill}
    stroke={shape.stroke}
    stroke-width={shape.width}
    transform={shape.transform}
  />
{/each}

<style>
  path {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
