<script lang="ts">
  import type { UntriedCase } from '@shared/check'
  import { t } from '@shared/messages'
  import Copy from './Copy.svelte'

  const { cases }: { cases: UntriedCase[] } = $props()

  const listed = ({ inputs }: UntriedCase) =>
    inputs.map((input) => ('guess' in input ? input.guess : input.faces.join(' '))).join(' | ')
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
          <pre dir="ltr">{listed(untried)}</pre>
          <h3>{t('checker.python')}</h3>
          <pre dir="ltr">{untried.python}</pre>
          <Copy label={t('checker.copyPython')} text={untried.python} />
        </div>
      </details>
    {/each}
  </section>
{/if}

<style>
  .stack {
    gap: 0.4rem;
  }

  details .stack {
    padding-block: 0.2rem 0.6rem;
  }

  h3 {
    font-size: 0.95rem;
  }

  pre {
    font-size: 0.8rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
