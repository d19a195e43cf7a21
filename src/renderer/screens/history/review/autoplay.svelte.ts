import { range } from '@shared/lists'
import type { Clock, Playback } from '../../../table/playback.svelte'
import { highlightsOf, momentAt } from './story'

/** Time to read before and after a highlight. It ignores the pace, which may be instant. */
const READING_TIME = 1800

type PlaylistKind = 'game' | 'highlights' | 'moment'

/** Plays a game back: all of it, its highlights, or one moment. */
export class Autoplay {
  readonly #playback: Playback
  readonly #clock: Clock
  /** The frames to animate to, in order. */
  #playlist = $state.raw<{ kind: PlaylistKind; frames: number[] } | null>(null)

  constructor(playback: Playback, clock: Clock) {
    this.#playback = playback
    this.#clock = clock
  }

  /** The frame that is being shown, or is about to be. */
  get next(): number | null {
    return this.#playlist?.frames.find((frame) => frame > this.#playback.at) ?? null
  }

  get showing(): PlaylistKind | null {
    return this.next === null ? null : (this.#playlist?.kind ?? null)
  }

  seek(at: number): void {
    this.#playlist = null
    this.#playback.jump(at)
  }

  /** Pauses whatever is showing, or else plays on from the cursor. */
  toggle(): void {
    const { at, last } = this.#playback
    if (this.showing) return void (this.#playlist = null)
    if (at === last) this.#playback.jump(0)
    this.#playlist = { kind: 'game', frames: range(last, 1) }
  }

  toggleHighlights(): void {
    if (this.showing === 'highlights') this.toggle()
    else this.#start('highlights', highlightsOf(this.#playback.frames))
  }

  showMoment(at: number): void {
    this.#start('moment', momentAt(this.#playback.frames, at))
  }

  /** Call from an effect. Schedules the next step, and returns a function that cancels it. */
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

  #start(kind: PlaylistKind, frames: number[]): void {
    const [first = 1] = frames
    this.#playback.jump(first - 1)
    this.#playlist = { kind, frames }
  }
}
