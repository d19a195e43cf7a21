import { range } from '@shared/lists'
import type { Clock, Playback } from '../../../table/playback.svelte'
import { highlightsOf, momentAt } from './story'

/** Time to read, either side of a moment. It does not follow the pace, which may be instant. */
const READING_TIME = 1800

type Show = 'game' | 'highlights' | 'moment'

/** Plays a game back: all of it, its highlights, or one moment. */
export class Rerun {
  readonly #playback: Playback
  readonly #clock: Clock
  /** The frames to animate to, in order. */
  #programme = $state.raw<{ show: Show; frames: number[] } | null>(null)

  constructor(playback: Playback, clock: Clock) {
    this.#playback = playback
    this.#clock = clock
  }

  /** The frame that is being shown, or is about to be. */
  get next(): number | null {
    return this.#programme?.frames.find((frame) => frame > this.#playback.at) ?? null
  }

  get showing(): Show | null {
    return this.next === null ? null : (this.#programme?.show ?? null)
  }

  seek(at: number): void {
    this.#programme = null
    this.#playback.jump(at)
  }

  /** Pauses whatever is showing, or else plays on from the cursor. */
  toggle(): void {
    const { at, last } = this.#playback
    if (this.showing) return void (this.#programme = null)
    if (at === last) this.#playback.jump(0)
    this.#programme = { show: 'game', frames: range(last, 1) }
  }

  toggleHighlights(): void {
    if (this.showing === 'highlights') this.toggle()
    else this.#start('highlights', highlightsOf(this.#playback.frames))
  }

  showMoment(at: number): void {
    this.#start('moment', momentAt(this.#playback.frames, at))
  }

  /** For an effect: sets the next step going, and gives the way to call it off. */
  plan(): (() => void) | undefined {
    const playback = this.#playback
    const { next, showing } = this
    if (next === null || playback.isMoving) return
    const advance = () => void playback.advance()
    if (showing === 'game') return playback.afterPause(playback.at === 0 ? 400 : 900, advance)
    return this.#clock(
      READING_TIME,
      next > playback.at + 1 ? () => playback.jump(next - 1) : advance,
    )
  }

  #start(show: Show, frames: number[]): void {
    const [first = 1] = frames
    this.#playback.jump(first - 1)
    this.#programme = { show, frames }
  }
}
