<script lang="ts">
  import Face from './Face.svelte'

  const {
    faces,
    stuck = [],
    size,
  }: { faces: number[]; stuck?: boolean[]; size?: string } = $props()
</script>

<span>
  {#each faces as face, index (index)}<Face {face} {size} muddy={stuck[index]} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: var(--space-2xs);
    vertical-align: middle;
  }
</style>
