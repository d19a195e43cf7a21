<script lang="ts">
  /** Give a new object for each attempt. A screen reader repeats an alert only if it is a new one. */
  const { problem, id }: { problem: { message: string } | undefined; id?: string } = $props()
</script>

{#key problem}{#if problem}<p {id} class="problem" role="alert">{problem.message}</p>{/if}{/key}
