<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    steps: [picture: Snippet, text: string][]
    /** Which way the pictures run, where that is not the page's way. */
    dir?: 'ltr' | 'rtl'
  }
  const { steps, dir }: Props = $props()
</script>

<ol class="columns">
  {#each steps as [picture, text] (text)}
    <li>
      <div class="row" {dir} aria-hidden="true">{@render picture()}</div>
      <p>{text}</p>
    </li>
  {/each}
</ol>

<style>
  div {
    justify-content: center;
    min-height: 5.5rem;
    margin-bottom: var(--space-xs);
    padding: var(--space-s);
    border-radius: var(--radius-l);
    background: var(--grass);
    font: 600 var(--text-3xl) var(--heading);
  }

  /* Printed steps are large and numbered, with no background, to save ink. */
  :global(.sheet-page) ol {
    flex: 1;
    grid-auto-rows: 1fr;
    grid-template-columns: 100%;
    counter-reset: step;
  }

  :global(.sheet-page) li {
    display: grid;
    grid-template-columns: 2rem 1fr 1fr;
    align-items: center;
    gap: var(--space-m);
    padding: var(--space-s) var(--space-l);
    border: var(--rule);
    border-radius: var(--radius-xl);
    font-size: var(--text-2xl);

    &::before {
      font: 600 var(--text-5xl) var(--heading);
      content: counter(step, var(--numerals));
      counter-increment: step;
    }

    div {
      order: 1;
      margin: 0;
      padding: 0;
      background: none;
      font-size: var(--text-xl);
    }
  }
</style>
