<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Finding } from '@shared/model/checker'

  interface Props {
    title: string
    findings: Finding[]
    showLine: Snippet<[number]>
  }
  const { title, findings, showLine }: Props = $props()
</script>

{#if findings.length > 0}
  <section class="card stack" aria-label={title}>
    <h2>{title}</h2>
    <ul class="stack">
      {#each findings as { line, message }, index (index)}
        <li>
          <p>{message}</p>
          {#if line !== null}{@render showLine(line)}{/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .stack {
    gap: var(--space-xs);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-m);
  }

  p {
    user-select: text;
  }
</style>
