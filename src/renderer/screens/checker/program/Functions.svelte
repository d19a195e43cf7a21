<script lang="ts">
  import { t } from '@shared/messages'
  import type { FunctionCheck } from '@shared/model/checker'
  import Mark from '../Mark.svelte'

  interface Props {
    functions: FunctionCheck[]
    /** The name of the one to work on. */
    next: string | undefined
    shown: string
  }
  let { functions, next, shown = $bindable() }: Props = $props()

  const count = $derived(functions.filter(({ result }) => result === 'right').length)
  const title = $derived(t('program.functionsWork', { count, total: functions.length }))
</script>

<details class="card" open={next !== undefined}>
  <summary><h2>{title}</h2></summary>
  <div class="bar" aria-hidden="true">
    {#each functions as { name, result } (name)}<span data-result={result}></span>{/each}
  </div>
  <ul>
    {#each functions as { name, result } (name)}
      <li>
        <button
          class="quiet"
          aria-current={name === shown || undefined}
          onclick={() => (shown = name)}
        >
          <Mark of={result} />
          <code dir="ltr" lang="en">{name}</code>
          {#if name === next}
            <span class="tag">{t('program.next', { result })}</span>
          {:else if result === 'unwritten'}
            <small class="soft" aria-hidden="true">{t('checker.outcome.unwritten')}</small>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
</details>

<style>
  h2 {
    display: inline;
  }

  ul {
    padding: 0;
    list-style: none;
  }

  .bar {
    display: flex;
    gap: var(--space-3xs);
    margin-block: var(--space-xs);
  }

  .bar span {
    flex: 1;
    height: 0.5rem;
    border-radius: var(--radius-xs);
    background: var(--well);
  }
  .bar [data-result='right'] {
    background: var(--frog);
  }
  .bar [data-result='wrong'] {
    background: var(--bad);
  }

  button {
    width: 100%;
    min-height: 1.8rem;
    padding: 0 var(--space-xs);
    font: inherit;

    &[aria-current] {
      background: var(--well);
      outline: 1px solid var(--line);
    }
  }

  code {
    margin-inline-end: auto;
    font: var(--text-s) monospace;
    overflow-wrap: anywhere;
  }

  .tag {
    background: var(--action);
    color: var(--on-action);
  }
</style>
