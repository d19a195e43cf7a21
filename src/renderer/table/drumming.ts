import { isInside } from '../state/keys'
import type { Playback } from './playback.svelte'

/** Taps this close together, in milliseconds and pixels, are one finger that has not stopped. */
const GAP = 900
const REACH = 40

/**
 * For the capture phase. A child who drums on Roll or Hop must not press whatever takes its place:
 * an answer, Play again or the next player's die.
 */
export function drummingGuard(playback: Playback): (event: MouseEvent) => void {
  let last: { tap: MouseEvent; purpose: string } | undefined

  return (tap) => {
    if (tap.detail === 0 || !isInside(tap, '.controls')) return
    const { attempt, frame } = playback.scene
    const purpose = attempt ? 'sum' : frame.winners ? 'ending' : 'throw'
    last = { tap, purpose: last && follows(tap, last.tap) ? last.purpose : purpose }
    if (last.purpose === purpose) return
    tap.preventDefault()
    tap.stopPropagation()
  }
}

const follows = (tap: MouseEvent, before: MouseEvent) =>
  tap.timeStamp - before.timeStamp < GAP && Math.hypot(tap.x - before.x, tap.y - before.y) < REACH
