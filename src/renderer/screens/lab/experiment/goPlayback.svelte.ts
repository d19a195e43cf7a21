import type { Go } from '@shared/model/lab'
import type { GoPlaybackOptions } from '../../../games/lab'
import type { Clock } from '../../../table/playback.svelte'
import type { Sound } from '../../../ui/sound'

const OPENING = 1_200
const ROLL = 600
/** A long playback speeds up, until its steps take this fraction of their first duration. */
const FASTEST = 0.45

interface Dependencies {
  clock: Clock
  playSound: (sound: Sound) => void
  /** Multiplies every duration. At 0 there is only the end. */
  pace: number
}

/** Plays everyone's goes side by side, a beat at a time. It reveals only beats that have landed. */
export class GoPlayback {
  at = $state(0)
  /** Where it was before the last landing. A skip makes that more than one beat ago. */
  from = $state(0)
  isRolling = $state(false)
  isPaused = $state(false)
  readonly #lengths: number[]
  readonly #view: GoPlaybackOptions
  readonly #dependencies: Dependencies
  #cancel = () => {}

  constructor(goes: Go[], view: GoPlaybackOptions, dependencies: Dependencies) {
    this.#lengths = goes.map(({ beats }) => beats.length)
    this.#view = view
    this.#dependencies = dependencies
  }

  /** How many are still going. */
  get left(): number {
    return this.#lengths.filter((length) => length > this.at).length
  }

  /** The indexes of the first home or the last still in, once the class can see who they are. */
  get stars(): number[] {
    const isFirst = this.#view.star === 'first'
    const best = (isFirst ? Math.min : Math.max)(...this.#lengths)
    const isKnown = this.at >= best || (!isFirst && this.left === 1 && this.at > 0)
    return this.#lengths.flatMap((length, place) => (isKnown && length === best ? place : []))
  }

  start(): void {
    if (this.#dependencies.pace === 0) this.skip()
    else this.#after(OPENING, () => this.forward())
  }

  stop(): void {
    this.#cancel()
  }

  /** Throws now, or lands the dice that are in the air. */
  forward(): void {
    if (this.isRolling) return this.#land(this.at + 1)
    if (this.left === 0) return
    this.isRolling = true
    this.#dependencies.playSound({ name: 'rattle', seconds: (ROLL * this.#tempo) / 1000 })
    this.#after(ROLL, () => this.forward())
  }

  back(): void {
    this.#cancel()
    if (!this.isRolling) this.at = Math.max(0, this.at - 1)
    this.isRolling = false
    this.isPaused = true
  }

  togglePause(): void {
    this.isPaused = !this.isPaused
    if (this.isRolling) return
    if (this.isPaused) this.#cancel()
    else this.forward()
  }

  skip(): void {
    this.#land(Math.max(...this.#lengths))
  }

  get #tempo(): number {
    return this.#dependencies.pace * Math.max(FASTEST, 1 - this.at / 50)
  }

  #land(at: number): void {
    const before = this.left
    this.#cancel()
    this.isRolling = false
    this.from = this.at
    this.at = at
    if (this.left === 0) return this.#dependencies.playSound({ name: 'fanfare' })
    const isFewer = this.left < before
    this.#dependencies.playSound(isFewer ? this.#view.doneSound : { name: 'hop', step: at % 14 })
    if (!this.isPaused) this.#after(this.#view.rest, () => this.forward())
  }

  #after(time: number, act: () => void): void {
    this.#cancel()
    this.#cancel = this.#dependencies.clock(time * this.#tempo, act)
  }
}
