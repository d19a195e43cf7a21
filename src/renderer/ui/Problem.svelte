<script lang="ts">
  /** Give a new object for each attempt, so that a screen reader says a repeated problem again. */
  const { problem, id }: { problem: { message: string } | undefined; id?: string } = $props()
</script>

<div {id} role="alert">
  {#key problem}{#if problem}<p class="problem">{problem.message}</p>{/if}{/key}
</div>
