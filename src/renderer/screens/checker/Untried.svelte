<script lang="ts">
  import { t } from '@shared/messages'
  import type { UntriedCase } from '@shared/model/checker'
  import Copy from './Copy.svelte'

  const { cases }: { cases: UntriedCase[] } = $props()
</script>

{#if cases.length > 0}
  <section class="card stack" aria-label={t('checker.untried')}>
    <h2>{t('checker.untried')}</h2>
    <p class="soft">{t('checker.untriedDetail')}</p>
    {#each cases as untried (untried.code)}
      <details>
        <summary>{untried.message}</summary>
        <div class="stack">
          <h3>{t('checker.forcingDice')}</h3>
          <ol class="row">
            {#each untried.inputs as input, index (index)}
              <li class="tag" dir="ltr" lang="en">
                {'guess' in input ? input.guess : input.faces.join(' ')}
              </li>
            {/each}
          </ol>
          <h3>{t('checker.python')}</h3>
          <Copy label={t('checker.copyPython')} text={untried.python} />
          <pre dir="ltr" lang="en">{untried.python}</pre>
        </div>
      </details>
    {/each}
  </section>
{/if}

<style>
  .stack {
    gap: var(--space-xs);
  }

  details .stack {
    padding-block: var(--space-2xs) var(--space-s);
  }

  ol {
    gap: var(--space-2xs);
    user-select: text;
  }

  h3 {
    font-size: var(--text-m);
  }

  pre {
    font-size: var(--text-2xs);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
