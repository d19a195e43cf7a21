<script lang="ts">
  import { t } from '@shared/messages'
  import type { Finding } from '@shared/model/checker'

  interface Props {
    title: string
    findings: Finding[]
    onshow: (line: number) => void
  }
  const { title, findings, onshow }: Props = $props()
</script>

{#if findings.length > 0}
  <section class="card stack" aria-label={title}>
    <h2>{title}</h2>
    <ul class="stack">
      {#each findings as { line, message }, index (index)}
        <li>
          <p>{message}</p>
          {#if line !== null}
            <button onclick={() => onshow(line)}>{t('checker.showLine', { line })}</button>
          {/if}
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
