<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { say, t } from '@shared/messages'
  import { EXPERIMENT_LIMITS } from '@shared/model/lab'
  import { plainDigits, readNumber } from '@shared/text/digits'
  import { digitRow } from '../../../ui/digitRow'
  import type { Experimenter } from './experimenter.svelte'

  /** Limits the rejected entries listed, since pasting the wrong column would fill the screen. */
  const MOST_NAMED = 3

  const { experimenter }: { experimenter: Experimenter } = $props()
  const { rejected, next, variant } = $derived(experimenter)
  const { kind } = $derived(variant)
  const id = $props.id()

  const savedGuess = $derived(experimenter.experiment?.guess ?? null)
  let guess = $derived(savedGuess === null ? '' : say(savedGuess))
  /** Enter both changes the field and submits it, which must make one step. */
  let sending: string | undefined
  let refused = $state<string>()
  let guessField = $state<HTMLInputElement>()
  let scoreField = $state<HTMLInputElement>()

  function sendGuess() {
    const text = plainDigits(guess).trim()
    if (['', String(savedGuess), sending].includes(text)) return false
    const value = readNumber(text)
    if (value <= EXPERIMENT_LIMITS.value.max) {
      guess = say(value)
      sending = String(value)
      void experimenter.guess(value).then(() => (sending = undefined))
    } else refused = guess
    return true
  }

  /** The scores come next, and must not be typed onto the end of the guess. */
  function finishGuess() {
    const isNew = sendGuess()
    if (isNew && guess !== refused) scoreField?.focus()
    return isNew
  }

  /** Sends what has been typed, or asks for a guess. False if there is neither to do. */
  export function forward(): boolean {
    const rejectedText = rejected.map(({ text }) => text).join(' ')
    if (guess !== refused && finishGuess()) return true
    if (![rejectedText, ''].includes(experimenter.typed.trim())) void experimenter.addTyped()
    else if (next === 'guess' && document.activeElement !== guessField) guessField?.focus()
    else return false
    return true
  }

  function onguess(event: SubmitEvent) {
    event.preventDefault()
    sendGuess()
    if (guess !== refused) scoreField?.focus()
  }

  function onscores(event: SubmitEvent) {
    event.preventDefault()
    void experimenter.addTyped()
  }
</script>

<section class="card">
  <form class="guess" onsubmit={onguess}>
    <label for="{id}-guess">{t(`${kind}.experiment.guess`)}</label>
    <input
      id="{id}-guess"
      inputmode="numeric"
      autocomplete="off"
      aria-invalid={guess === refused}
      bind:this={guessField}
      bind:value={guess}
      onchange={sendGuess}
      {@attach digitRow}
    />
  </form>
  {#if guess === refused}
    <p class="problem" role="alert">{t('experiment.guessRefused', EXPERIMENT_LIMITS.value)}</p>
  {/if}

  <form class="scores" onsubmit={onscores}>
    <label for="{id}-scores">{t(`${kind}.experiment.add`)}</label>
    <input
      id="{id}-scores"
      autocomplete="off"
      placeholder={t(`${kind}.experiment.example`)}
      aria-describedby="{id}-rejected"
      bind:this={scoreField}
      bind:value={experimenter.typed}
      {@attach digitRow}
    />
    <button class="icon" aria-label={t('experiment.add')} title={t('experiment.add')}>
      <Plus />
    </button>
  </form>
  <div id="{id}-rejected" class="problem" role="alert">
    {#if experimenter.typed.trim()}
      {#each rejected.slice(0, MOST_NAMED) as entry, index (index)}
        <p>{t('experiment.slip', entry)}</p>
      {/each}
      {#if rejected.length > MOST_NAMED}
        <p>{t('experiment.moreSlips', { count: rejected.length - MOST_NAMED })}</p>
      {/if}
    {/if}
  </div>

  <button
    class={['everyone', { primary: next === 'guess' || next === 'throw' }]}
    disabled={experimenter.isRunning}
    onclick={() => experimenter.throwForEveryone()}
  >
    {t(`${kind}.experiment.everyone`)}
  </button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2xs) var(--space-xs);
  }

  label {
    font: 600 var(--text-l) / 1.15 var(--heading);
  }

  form input {
    padding-block: var(--space-3xs);
    font: 600 var(--text-2xl) var(--heading);
  }

  input::placeholder {
    font-size: var(--text-m);
    font-weight: 400;
  }

  .guess input {
    width: 4.8rem;
    color: var(--duck);
    text-align: center;
  }

  .scores {
    margin-block: var(--space-xs) var(--space-2xs);
  }

  .scores label {
    grid-column: 1 / -1;
  }

  .problem {
    font-size: var(--text-s);
  }

  .everyone {
    min-height: 3rem;
    margin-block-start: var(--space-2xs);
    font-size: var(--text-2xl);
  }
</style>
