<script lang="ts">
  import type { Question } from '@shared/model/checker'
  import { checkerState } from './state.svelte'
  import { shortened } from './text'

  interface Props {
    question: Question
    /** How it is read now, if that is sure. */
    current?: string
    /** An answer removes its button, so this must move the focus. */
    onanswer: () => void
  }
  const { question, current, onanswer }: Props = $props()
  const id = $props.id()

  function choose(answer: string) {
    if (answer !== current) checkerState.answer(question.key, answer)
    onanswer()
  }
</script>

{#if question.printed}<pre dir="ltr" lang="en">{shortened(question.printed)}</pre>{/if}
<p {id}>{question.message}</p>
<div role="group" aria-labelledby={id}>
  {#each question.options as { answer, label } (answer)}
    <button
      class={{ primary: answer === current }}
      aria-current={answer === current || undefined}
      data-once
      onclick={() => choose(answer)}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  pre {
    padding: var(--space-xs) var(--space-s);
    font-size: var(--text-xs);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: var(--space-xs);
  }

  button {
    justify-content: start;
    text-align: start;
  }
</style>
