<script lang="ts">
  import { t } from '@shared/messages'
  import type { OutputCheck } from '@shared/model/checker'
  import type { Result } from '@shared/model/result'
  import Banner from './Banner.svelte'
  import FacesTranscript from './FacesTranscript.svelte'
  import Findings from './Findings.svelte'
  import Mark from './Mark.svelte'
  import OtherRules from './OtherRules.svelte'
  import { checkerState } from './state.svelte'
  import { isBareList } from './text'
  import Untried from './Untried.svelte'
  import Wording from './Wording.svelte'

  interface Props {
    /** Undefined while it is being checked. */
    result: Result<OutputCheck> | undefined
    text: string
    onshow: (line: number) => void
    onswitch: () => void
  }
  const { result, text, onshow, onswitch }: Props = $props()

  const BANNERS = {
    right: { pose: 'cheer', colour: 'var(--good)' },
    wrong: { pose: 'hope', colour: 'var(--bad)' },
    unclear: { pose: 'think', colour: 'var(--duck)' },
  } as const

  const checked = $derived(result?.ok ? result.value : undefined)
  const isList = $derived(checked && isBareList(checked, checkerState.choice.kind, text))
</script>

<div role="status">
  {#if !result}
    <Banner pose="ready"><p>{t('checker.checking')}</p></Banner>
  {:else if !result.ok}
    <Banner pose="think"><p class="problem">{result.message}</p></Banner>
  {:else if isList}
    <Banner pose="ready">
      <h2>{t('checker.list')}</h2>
      <p>{t('checker.listDetail')}</p>
    </Banner>
  {:else}
    {const { verdict, faults, games } = $derived(result.value.logic)}
    <Banner {...BANNERS[verdict]}>
      <h2 class="verdict"><Mark of={verdict} worded /></h2>
      <p>{t('checker.verdict', { verdict, faults: faults.length, games })}</p>
    </Banner>
  {/if}
</div>

{#if isList}
  <FacesTranscript {text} />
{:else if checked}
  {const { logic, wording, exercise } = $derived(checked)}
  {#if logic.fits}
    <div class="card"><OtherRules fits={logic.fits} {onswitch} /></div>
  {/if}
  <Findings title={t('checker.faults')} findings={logic.faults} {onshow} />
  <Findings title={t('checker.doubts')} findings={logic.doubts} {onshow} />
  <section class="card stack">
    <h2>{t('checker.rules')}</h2>
    <ul class="checks">
      {#each logic.checks as { code, name, result } (code)}
        <li data-result={result}>
          <Mark of={result} />
          <span>{name}</span>
          {#if result === 'unseen'}
            <span class="tag" aria-hidden="true">{t('checker.outcome.unseen')}</span>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
  <Untried cases={logic.untried} />
  <Wording {wording} {exercise} {onshow} />
{/if}

<style>
  .verdict {
    font-size: var(--text-4xl);
  }

  .stack {
    gap: var(--space-xs);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-s);
    padding-block: var(--space-3xs);
  }

  [data-result='broken'] {
    font-weight: 800;
  }

  [data-result='unseen'] {
    color: var(--soft-ink);
  }
</style>
