<!-- The class's guess: a number for the average, and otherwise a vote. -->
<script lang="ts">
  import { say, t } from '@shared/messages'
  import {
    EXPERIMENT_LIMITS,
    isComparison,
    isInPairs,
    type ClassExperiment,
  } from '@shared/model/lab'
  import { plainDigits, readNumber } from '@shared/text/digits'
  import Choice from '../../../ui/Choice.svelte'
  import { digitRow } from '../../../ui/digitRow'
  import Problem from '../../../ui/Problem.svelte'
  import { choicesOf } from '../lessons'
  import type { Experimenter } from './experimenter.svelte'

  interface Props {
    experimenter: Experimenter
    experiment: ClassExperiment
    /** A number has been given. The scores come next, and must not be typed onto its end. */
    ondone: () => void
  }
  const { experimenter, experiment, ondone }: Props = $props()
  const { kind, guess } = $derived(experiment)
  const id = $props.id()

  let typed = $derived(guess === null ? '' : say(guess))
  /** Enter both changes the field and submits it, which must make one step. */
  let sending: string | undefined
  let refused = $state.raw<{ typed: string; message: string }>()
  const problem = $derived(refused?.typed === typed ? refused : undefined)
  let form = $state<HTMLFormElement>()

  /** False if there was nothing new to send. */
  function send() {
    const text = plainDigits(typed).trim()
    if (isComparison(experiment) || ['', String(guess), sending].includes(text)) return false
    const value = readNumber(text)
    if (value <= EXPERIMENT_LIMITS.value.max) {
      typed = say(value)
      sending = String(value)
      void experimenter.guess(value).then(() => (sending = undefined))
    } else refused = { typed, message: t('experiment.guessRefused', EXPERIMENT_LIMITS.value) }
    return true
  }

  /** For the clicker: sends a guess that is waiting, or else asks for one if it is due. */
  export function forward(): boolean {
    if (!problem && send()) {
      if (!problem) ondone()
      return true
    }
    if (experimenter.next !== 'guess' || form?.contains(document.activeElement)) return false
    form?.querySelector('input')?.focus()
    return true
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    send()
    if (!problem) ondone()
  }
</script>

<form {onsubmit} bind:this={form}>
  {#if !isComparison(experiment)}
    <div class="number">
      <label for={id}>{t(`${kind}.experiment.guess`)}</label>
      <input
        {id}
        inputmode="numeric"
        autocomplete="off"
        aria-invalid={Boolean(problem)}
        bind:value={typed}
        onchange={send}
        {@attach digitRow}
      />
    </div>
    <Problem {problem} />
  {:else}
    <Choice
      legend={t('lesson.vote', { isInPairs: isInPairs(experiment) })}
      options={choicesOf(experiment).map((choice, vote) => [vote, choice] as const)}
      bind:value={() => guess ?? -1, (vote) => experimenter.guess(vote)}
    />
  {/if}
</form>

<style>
  .number {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-xs);
  }

  label,
  form :global(fieldset.field > legend) {
    color: inherit;
    font: 600 var(--text-l) / 1.15 var(--heading);
  }

  .number input {
    width: 4.8rem;
    padding-block: var(--space-3xs);
    color: var(--duck);
    font: 600 var(--text-2xl) var(--heading);
    text-align: center;
  }

  form :global(fieldset .options) {
    justify-self: stretch;
  }

  form :global(fieldset .options label) {
    flex: auto;
    justify-content: center;
    padding-inline: var(--space-xs);
    font-size: var(--text-s);
  }
</style>
