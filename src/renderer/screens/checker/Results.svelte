<script lang="ts">
  import Again from '@lucide/svelte/icons/refresh-cw'
  import { t } from '@shared/messages'
  import type { CheckedFiles } from '@shared/model/checker'
  import type { Result } from '@shared/model/result'
  import { bridge, orToast } from '../../state/bridge'
  import { toasts } from '../../state/toasts.svelte'
  import Choice from '../../ui/Choice.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import Answers from './Answers.svelte'
  import type { Batch } from './batch.svelte'
  import { betterRulesFor, commonestQuestion, VERDICTS, workbookOf } from './columns'
  import Grid from './Grid.svelte'
  import OtherRules from './OtherRules.svelte'
  import Question from './Question.svelte'
  import Progress from './Progress.svelte'
  import { checkerState } from './state.svelte'

  interface Props {
    batch: Batch
    /** Undefined while the files are being checked again. */
    result: Result<CheckedFiles> | undefined
  }
  const { batch, result }: Props = $props()

  /** A folder of programs may hold thousands of other files. */
  const MOST_NAMED = 5

  let card = $state<HTMLElement>()
  const { files, passedOver } = $derived(result?.ok ? result.value : { files: [], passedOver: [] })
  const common = $derived(betterRulesFor(files))
  const asking = $derived(commonestQuestion(files))
  const counts = $derived(Map.groupBy(files, ({ verdict }) => verdict))
  const filters = $derived([
    ['all', t('checker.all', { count: files.length })] as const,
    ...VERDICTS.filter((verdict) => counts.has(verdict) || verdict === batch.only).map(
      (verdict) =>
        [
          verdict,
          t('checker.count', { verdict, count: counts.get(verdict)?.length ?? 0 }),
        ] as const,
    ),
  ])

  async function save() {
    const fileName = await orToast(bridge.saveTable(workbookOf(files, checkerState.choice.variant)))
    if (fileName) toasts.say(t('common.savedAs', { fileName }))
  }
</script>

<section class="card" aria-label={t('checker.many')} tabindex="-1" bind:this={card}>
  <div class="row spread">
    <div class="row">
      {#if files.length > 0}
        <Choice
          legend={t('checker.show')}
          hideLegend
          options={filters}
          bind:value={() => batch.only, (only) => batch.filter(only)}
        />
      {/if}
      {#if !result}<Progress />{/if}
      <p class="soft" role="status">{result ? '' : t('checker.checking')}</p>
    </div>
    <div class="row">
      <IconButton icon={Again} label={t('checker.again')} onclick={() => batch.forget()} />
      <button class="primary" disabled={files.length === 0} onclick={save}>
        {t('checker.save')}
      </button>
    </div>
  </div>
  {#if common}
    <OtherRules {...common} onswitch={() => card?.focus()} />
  {/if}
  {#if asking}
    <details class="question" open={checkerState.answers.length > 0}>
      <summary>{t('checker.filesAsk', { count: asking.count, name: asking.first.name })}</summary>
      <div class="stack">
        <Question question={asking.first.question} onanswer={() => card?.focus()} />
      </div>
    </details>
  {/if}
  <Answers onchange={() => card?.focus()} />
  {#if files.length > 0}
    <Grid {batch} {files} />
  {:else if result}
    <p class="problem" role="alert">{result.ok ? t('checker.noFiles') : result.message}</p>
  {/if}
  {#if passedOver.length > 0}
    <p class="soft clip">
      {t('checker.passedOver', {
        count: passedOver.length,
        isAll: passedOver.length <= MOST_NAMED,
        names: { allOf: passedOver.slice(0, MOST_NAMED) },
      })}
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-s);
    padding-block: var(--space-s);
  }

  .question {
    padding: var(--space-2xs) var(--space-m);
    border: 0.14rem solid var(--action-edge);
    border-radius: var(--radius-l);
  }

  .stack {
    gap: var(--space-xs);
    padding-block: var(--space-xs);
  }
</style>
