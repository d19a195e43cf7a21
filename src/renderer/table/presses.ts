import { t } from '@shared/messages'
import type { Move } from '@shared/model/game'
import { unshiftedDigit } from '../state/keyboardLayouts'
import { isInside, shortcutOf } from '../state/keys'
import type { LiveGame } from './liveGame.svelte'
import type { Playback } from './playback.svelte'
import type { ThrowEntry } from './throwEntry.svelte'

/** What the keys, and clicks on the dice and the buttons, do at the table. */
export function pressesFor(live: LiveGame, playback: Playback, entry: ThrowEntry) {
  /** A press during an animation finishes it. A double click's second click never starts a turn. */
  function press(move: Move, event?: MouseEvent): void {
    if (playback.isMoving) playback.hurry()
    else if (live.canPress && !(event && event.detail > 1 && live.opensTurn)) void live.play(move)
  }

  function typeAhead(event: KeyboardEvent): void {
    if (event.key === 'Backspace') live.typedAhead = live.typedAhead.slice(0, -1)
    else live.typedAhead += unshiftedDigit(event) ?? /^\p{Nd}$/u.exec(event.key)?.[0] ?? ''
  }

  function onkeydown(event: KeyboardEvent): void {
    // A held Enter or Space would press the focused button again and again.
    if (event.repeat && ['Enter', ' '].includes(event.key) && !isInside(event, 'dialog')) {
      return event.preventDefault()
    }
    if (!live.takesMoves && !playback.scene.attempt && !isInside(event, 'dialog')) typeAhead(event)
    const key = shortcutOf(event)
    // Page Down is a presenter's clicker.
    if (
      key === 'pagedown' ||
      (key === ' ' && !isInside(event, 'button:not(.roll), input, summary'))
    ) {
      if (live.rolls) press({ type: 'roll' })
      else playback.hurry()
    } else if (key === 'r' && live.rolls && live.canPress) live.rollOut()
    else if (key === t('table.undoKey').toLowerCase() && entry.canUndo) entry.undo()
    else if (key === 'escape' && live.isRollingOut) live.stopRollingOut()
    else return
    event.preventDefault()
  }

  /** The click that answers a sum must not also skip the move that it has earned. */
  let isAnswering = false

  function onclick(event: MouseEvent): void {
    if (!isAnswering && !isInside(event, 'button, a, input, label')) playback.hurry()
  }

  /** A click leaves the focus where it was, so that Space still rolls and digits still arrive. */
  function onmousedown(event: MouseEvent): void {
    isAnswering = playback.scene.attempt !== null
    if (isInside(event, 'button, .table') && !isInside(event, 'dialog, input'))
      event.preventDefault()
  }

  return { press, onkeydown, onclick, onmousedown }
}

/** Taps this close together, in milliseconds and pixels, count as repeats. */
const GAP = 900
const REACH = 40
/** Milliseconds after which a child who is still tapping must mean it. */
const LONGEST_GUARD = 1000

/**
 * A capture listener. A child who keeps tapping Roll or Hop must not at once press whatever replaces it: an
 * answer, Play again or the next player's die.
 */
export function repeatTapGuard(playback: Playback): (event: MouseEvent) => void {
  let last: { tap: MouseEvent; purpose: string; ignoredSince?: number } | undefined

  return (tap) => {
    if (tap.detail === 0 || !isInside(tap, '.controls')) return
    const { attempt, frame } = playback.scene
    const purpose = attempt ? 'sum' : frame.winners ? 'ending' : 'throw'
    const ignoredSince = last?.ignoredSince ?? tap.timeStamp
    if (
      last &&
      last.purpose !== purpose &&
      follows(tap, last.tap) &&
      tap.timeStamp - ignoredSince < LONGEST_GUARD
    ) {
      last = { ...last, tap, ignoredSince }
      tap.preventDefault()
      tap.stopPropagation()
    } else last = { tap, purpose }
  }
}

const follows = (tap: MouseEvent, before: MouseEvent) =>
  tap.timeStamp - before.timeStamp < GAP && Math.hypot(tap.x - before.x, tap.y - before.y) < REACH
