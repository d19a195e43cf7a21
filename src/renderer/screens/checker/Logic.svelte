<script lang="ts">
  import { t } from '@shared/messages'
  import type { LogicReport } from '@shared/model/checker'
  import Answers from './Answers.svelte'
  import { offerIn } from './columns'
  import Findings from './Findings.svelte'
  import Mark from './Mark.svelte'
  import OtherRules from './OtherRules.svelte'
  import Question from './Question.svelte'

  /** What was found, under the verdict: the one question, the mistakes, and each rule. */
  interface Props {
    logic: LogicReport
    /** Its lines are the source's, and a game's output may be on show beside it. */
    isCode?: boolean
    onshow: (line: number) => void
    onchange: () => void
  }
  const { logic, isCode, onshow, onchange }: Props = $props()
  const [question] = $derived(logic.questions)
  const offer = $derived(offerIn(logic))
</script>

{#snippet showLine(line: number)}
  <button onclick={() => onshow(line)}>
    {t(isCode ? 'program.showLine' : 'checker.showLine', { line })}
  </button>
{/snippet}

{#if offer}<div class="card"><OtherRules fits={offer} onswitch={onchange} /></div>{/if}
{#if question}
  <section class="card stack question" aria-label={t('checker.question')}>
    <div class="row spread">
      <h2>{t('checker.question')}</h2>
      {#if question.line !== null}{@render showLine(question.line)}{/if}
    </div>
    <Question {question} onanswer={onchange} />
  </section>
{/if}
<Findings title={t('checker.faults')} findings={logic.faults} {showLine} />
<Findings title={t('checker.doubts')} findings={logic.otherGame ? [] : logic.doubts} {showLine} />
<Findings title={t('checker.remarks')} findings={logic.remarks} {showLine} />
<Answers {onchange} />
{#if logic.checks.some(({ result }) => result !== 'unseen')}
  <section class="card stack">
    <h2>{t('checker.rules')}</h2>
    <ul class="checks">
      {#each logic.checks as { code, name, result } (code)}
        {const mark = $derived(logic.remarks.some((one) => one.code === code) ? 'remark' : result)}
        <li data-result={result}>
          <Mark of={mark} />
          <span>{name}</span>
          {#if result === 'unseen'}
            <span class="tag" aria-hidden="true">{t(`checker.outcome.${mark}`)}</span>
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

  .question {
    border: 0.14rem solid var(--action-edge);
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
