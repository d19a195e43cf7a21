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
    const calls = guessesByKey()
    const call = calls.get(shortcutOf(event, { ownLetters: [...calls.keys()] }) ?? '')
    if (!call) return
    event.preventDefault()
    onguess(call)
  }

  const buttons: HTMLElement[] = $state([])

  function stepAcross({ key, currentTarget }: KeyboardEvent) {
    if (key.startsWith('Arrow')) buttons.find((button) => button !== currentTarget)?.focus()
  }
</script>

<svelte:window {onkeydown} />

<!-- Not disabled for the moment's rest: Orca would say "grayed", and never take it back. -->
{#each race.guesses as call, index (call)}
  <!-- The first button takes the focus, because a screen reader would pass over a group's. -->
  <button
    class={['big', { primary: !isComputers }]}
    style:order={index === 0 ? -1 : 1}
    aria-disabled={isComputers}
    aria-busy={!canPress}
    aria-keyshortcuts={t('race.callKey', { call })}
    onclick={(event) => onguess(call, event)}
    onkeydown={stepAcross}
    bind:this={buttons[index]}
    {@attach index === 0 && !isComputers && focused}
  >
    <span aria-hidden="true"><Faces faces={PARITIES[call]} size="1.6em" /></span>
    {t('race.call', { call })}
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
