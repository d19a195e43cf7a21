<script lang="ts">
  import { PARITIES, race } from '@shared/games/race'
  import { t } from '@shared/messages'
  import { shortcutOf } from '../../state/keys'
  import Faces from '../../ui/Faces.svelte'
  import { focused } from '../../ui/focus'
  import type { GuessesProps } from '../view'
  import { guessesByKey } from './guessKeys'

  const { canPress, isComputers, onguess }: GuessesProps = $props()

  function onkeydown(event: KeyboardEvent) {
    const guesses = guessesByKey()
    const guess = guesses.get(shortcutOf(event, { ownLetters: [...guesses.keys()] }) ?? '')
    if (!guess) return
    event.preventDefault()
    onguess(guess)
  }

  const buttons: HTMLElement[] = $state([])

  function stepAcross({ key, currentTarget }: KeyboardEvent) {
    if (key.startsWith('Arrow')) buttons.find((button) => button !== currentTarget)?.focus()
  }
</script>

<svelte:window {onkeydown} />

<!-- Not disabled during the short pause: Orca would say "grayed", and never correct it. -->
{#each race.guesses as guess, index (guess)}
  <!-- The first button takes the focus, because screen readers ignore a focused group. -->
  <button
    class={['big', { primary: !isComputers }]}
    style:order={index === 0 ? -1 : 1}
    aria-disabled={isComputers}
    aria-busy={!canPress}
    aria-keyshortcuts={t('race.callKey', { call: guess })}
    onclick={(event) => onguess(guess, event)}
    onkeydown={stepAcross}
    bind:this={buttons[index]}
    {@attach index === 0 && !isComputers && focused}
  >
    <span aria-hidden="true"><Faces faces={PARITIES[guess]} size="1.6em" /></span>
    {t('race.call', { call: guess })}
  </button>
{/each}

<style>
  button.big {
    flex-direction: column;
    gap: var(--em-3xs);
    padding: var(--em-xs) var(--em-l) var(--em-2xs);
    font-size: calc(var(--big) * 0.92);
  }
</style>
