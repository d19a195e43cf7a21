<script lang="ts">
  import type { Shape } from './shapes'

  const { of: shapes = [] }: { of: readonly Shape[] | undefined } = $props()
</script>

{#each shapes as { d, fill, stroke, width, transform }, index (index)}
  <path {d} {fill} {stroke} stroke-width={width} {transform} />
{/each}

<style>
  path {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
