<script lang="ts">
  import Token from '../../ui/Token.svelte'

  const { from = 15, on = 17 }: { from?: number; on?: number } = $props()
</script>

<div>
  {#each [0, 1, 2, 3, 4, 5] as step (step)}
    {#if from + step === on}
      <Token of={{ token: 'frog' }} size="3.4em" />
    {:else}
      <span class={{ end: step === 5 }}>{from + step}</span>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 3.2em;
    padding-inline: 0.45em;
    border-radius: 2em;
    background: var(--track);
  }

  span {
    display: grid;
    place-content: center;
    width: 2.1em;
    height: 2.1em;
    border-radius: 50%;
    background: var(--die);
    color: var(--pip);
    font: 600 1.15em var(--heading);
  }

  .end {
    background: var(--action);
  }
</style>
