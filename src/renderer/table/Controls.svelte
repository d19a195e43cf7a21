<script lang="ts">
  import type { Move } from '@shared/game'
  import { t } from '@shared/messages'
  import { viewOf } from '../games/views'
  import { isInside, shortcutOf } from '../state/keys'
  import { link, navigation } from '../state/navigation.svelte'
  import { focused } from '../ui/focus'
  import Token from '../ui/Token.svelte'
  import AddItUp from './AddItUp.svelte'
  import DiceEntry from './DiceEntry.svelte'
  import type { LiveGame } from './liveGame.svelte'
  import { rematch } from './starting'
  import type { Playback } from './playback.svelte'
  import type { ThrowEntry } from './throwEntry.svelte'

  const { live, playback, entry }: { live: LiveGame; playback: Playback; entry: ThrowEntry } =
    $props()
  const { prompt, player } = $derived(live)
  const { game } = $derived(playback)
  const { Calls } = $derived(viewOf(game.kind))
  const canPress = $derived(live.isReady && !live.isComputersMove)

  let lastClicked: Element | null = null

  /** However slow a double click is, its second half neither opens a turn nor hits a new control. */
  function accepts(event?: MouseEvent): boolean {
    if (!(event?.target instanceof Element)) return canPress
    const control = event.target.closest('button, a')
    if (!canPress || (event.detail > 1 && (live.opensTurn || control !== lastClicked))) return false
    lastClicked = control
    return true
  }

  function press(move: Move, event?: MouseEvent) {
    if (playback.isMoving) playback.hurry()
    else if (accepts(event)) void live.play(move)
  }

  function onkeydown(event: KeyboardEvent) {
    // A held Enter or Space would press the focused button again and again.
    if (event.repeat && ['Enter', ' '].includes(event.key) && !isInside(event, 'dialog'))
      return event.preventDefault()
    const key = shortcutOf(event)
    const rolls = prompt?.type === 'throw' && game.dice === 'app'

    if (key === ' ' && !isInside(event, 'button:not(.roll), input, summary')) {
      if (rolls) press({ type: 'roll' })
      else playback.hurry()
    } else if (key === 'r' && rolls && accepts()) live.rollOut()
    else if (key === 'u' && entry.canUndo) entry.undo()
    else if (key === 'escape') live.stopRollingOut()
    else return
    event.preventDefault()
  }
</script>

<svelte:window {onkeydown} />

<div class="controls">
  {#if playback.question}
    <AddItUp question={playback.question} ondone={() => playback.answered()} />
  {:else if !prompt || !player}
    <!-- The group takes the focus, so that one Space too many does not start another game. -->
    <div class="row" role="group" aria-label={t('table.gameOver')} tabindex="-1" {@attach focused}>
      <button
        class="primary big"
        aria-disabled={!canPress}
        onclick={(event) => accepts(event) && rematch(game)}
      >
        {t('table.rematch')}
      </button>
      <button
        class="big"
        aria-disabled={!canPress}
        onclick={(event) => accepts(event) && navigation.go('review', game.id)}
      >
        {t('table.review')}
      </button>
      <a
        class="button"
        href={link('play')}
        onclick={(event) => accepts(event) || event.preventDefault()}
      >
        {t('table.newGame')}
      </a>
    </div>
  {:else if prompt.type === 'guess' && Calls}
    <Calls
      {canPress}
      isComputers={live.isComputersMove}
      oncall={(guess, event) => press({ type: 'guess', guess }, event)}
    />
  {:else if game.dice === 'real' && prompt.type === 'throw'}
    <DiceEntry name={player.name} dice={prompt.dice} {entry} />
  {:else}
    <button
      class={['primary big roll', { idle: live.isComputersMove }]}
      aria-disabled={!canPress}
      onclick={(event) => press({ type: 'roll' }, event)}
      {@attach focused}
    >
      <Token of={player} size="1.5em" />
      {#if live.isComputersMove}
        <span class="clip">{t('table.isPlaying', player)}</span>
      {:else}
        <span aria-hidden="true">{t('table.roll')}</span><span class="unseen">
          {t('table.rollFor', player)}
        </span> <kbd aria-hidden="true">{t('table.spaceKey')}</kbd>
      {/if}
    </button>
  {/if}
</div>

<style>
  .controls {
    --big: clamp(1.25rem, min(4.6cqh, 3.6cqw), 1.9rem);
    z-index: 4;
    display: grid;
    grid-template-columns: minmax(0, max-content);
    place-content: end center;
    min-height: calc(var(--big) * 2.1 + 1.2rem);
    padding: 0.2rem 0.6rem min(1.2rem, 2.5cqh);
  }

  .row {
    justify-content: center;
    gap: 0.8rem;
  }

  .roll {
    min-width: 8.5em;
    padding-inline: 0.6em 0.8em;
  }

  .primary.idle {
    background: var(--card);
    box-shadow: none;
    color: var(--soft-ink);
  }
</style>
