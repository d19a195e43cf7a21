<script lang="ts">
  import type { Snippet } from 'svelte'

  const { steps }: { steps: [picture: Snippet, text: string][] } = $props()
</script>

<ol class="columns">
  {#each steps as [picture, text] (text)}
    <li>
      <div class="row" aria-hidden="true">{@render picture()}</div>
      <p>{text}</p>
    </li>
  {/each}
</ol>

<style>
  div {
    justify-content: center;
    min-height: 5.5rem;
    margin-bottom: 0.4rem;
    padding: 0.5rem;
    border-radius: 1rem;
    background: var(--grass);
    font: 600 1.6rem var(--heading);
  }
</style>
