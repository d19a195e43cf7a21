<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Delete from '@lucide/svelte/icons/delete'
  import Eye from '@lucide/svelte/icons/eye'
  import Footprints from '@lucide/svelte/icons/footprints'
  import Pointer from '@lucide/svelte/icons/pointer'
  import { untrack } from 'svelte'
  import { range } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import { readNumber } from '@shared/text/digits'
  import { countsOf, sentences, type Attempt } from '../games/view'
  import { series, sumDirection } from '../state/format'
  import { digitRow } from '../ui/digitRow'
  import { focused } from '../ui/focus'
  import IconButton from '../ui/IconButton.svelte'
  import type { Playback } from './playback.svelte'

  interface Props {
    playback: Playback
    attempt: Attempt
    /** What was typed just before the sum appeared. */
    typedAhead: string
  }
  const { playback, attempt, typedAhead }: Props = $props()
  const { question, misses, stepsTaken } = $derived(attempt)
  const { by, sum, stepLabel } = $derived(question)

  const hasField = $derived(by === 'keypad' || sum !== null)

  let typed = $state('')

  /** More than any answer has. */
  const MOST_DIGITS = 5

  /** Keeps only the digits, and writes them as the sum has its own. */
  const write = (text: string) =>
    (typed = (text.match(/\p{Nd}/gu) ?? []).slice(0, MOST_DIGITS).map(readNumber).map(say).join(''))
  write(untrack(() => typedAhead))

  /** An input method would lose its place if its text changed under it. */
  function oninput(event: Event) {
    if (!(event instanceof InputEvent && event.isComposing)) write(typed)
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const answer = readNumber(typed)
    if (!Number.isNaN(answer)) playback.answer(answer)
    typed = ''
  }

  const stepsAtMiss = $derived(misses > 0 ? untrack(() => stepsTaken) : null)
  /** After a wrong answer the whole count is shown, until the child takes another step. */
  const isHelping = $derived(stepsTaken === stepsAtMiss)

  /** For a screen reader, which cannot see the numbers on the dice or the stones. */
  const counted = $derived(
    series(
      countsOf(attempt)
        .slice(0, isHelping ? undefined : stepsTaken)
        .flat()
        .map(say),
    ),
  )
</script>

<!-- Where there is a field, its label asks the question. -->
<form class="card" aria-label={hasField ? undefined : question.ask} {onsubmit}>
  <div class="unseen" role="alert">
    {#key misses}<p>
        {isHelping ? `${t('table.notQuite')} ${question.help}` : ''}
        {counted}
      </p>{/key}
  </div>
  <div class="line" dir={sumDirection()}>
    {#if stepLabel}
      <button
        type="button"
        class={['large', { primary: by === 'steps' }]}
        onclick={() => playback.takeStep()}
        {@attach !hasField && focused}
      >
        {#if by === 'steps'}<Footprints />{:else}<Pointer />{/if}{stepLabel}
      </button>
    {/if}
    {#if typeof by === 'object'}
      {#each by.choices as choice (choice)}
        <button type="button" class="primary large choice" onclick={() => playback.answer(choice)}>
          {say(choice)}
        </button>
      {/each}
    {:else if hasField}
      <label class="line">
        <span class="unseen">{sentences(question.dice, question.ask)}</span>
        {#if sum}<span class="sum">{sum} =</span>{/if}
        <input
          inputmode="numeric"
          autocomplete="off"
          data-digits
          bind:value={typed}
          {oninput}
          oncompositionend={() => write(typed)}
          {@attach digitRow}
          {@attach focused}
        />
      </label>
      <button
        class={['icon', { primary: by === 'keypad' }]}
        aria-label={t('table.check')}
        title={t('table.check')}
      >
        <Check />
      </button>
    {/if}
    <IconButton icon={Eye} label={t('table.showAnswer')} onclick={() => playback.endAttempt()} />
  </div>
  {#if by === 'keypad'}
    <div class="line keys" dir="ltr">
      {#each [...range(9, 1), 0].map(say) as digit (digit)}
        <button type="button" class="icon" onclick={() => write(typed + digit)}>{digit}</button>
      {/each}
      <IconButton
        icon={Delete}
        label={t('table.rubOut')}
        onclick={() => (typed = typed.replace(/.$/u, ''))}
      />
    </div>
  {/if}
</form>

<style>
  form {
    display: grid;
    gap: var(--em-2xs);
    padding: var(--em-xs) var(--em-l) var(--em-s);
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--em-s);
  }
  .sum {
    white-space: nowrap;
  }
  .sum,
  form label input {
    font: 600 var(--text-huge) / 1.2 var(--heading);
  }
  form label input {
    width: 3.2em;
    min-height: 0;
    padding: var(--em-3xs);
    text-align: center;
  }
  .keys {
    gap: var(--em-2xs);
  }

  form :global(button.icon) {
    width: 2.3em;
    min-height: 2em;
    border-radius: var(--em-s);
    font-size: var(--text-larger);
  }
  .large {
    min-height: 2.2em;
    font-size: var(--text-huge);
  }
  .choice {
    width: 2.6em;
    font-size: var(--text-giant);
    min-height: 1.8em;
    padding: 0;
  }
</style>
