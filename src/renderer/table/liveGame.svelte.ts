import type { Bridge } from '@shared/contract'
import type { Prompt } from '@shared/frames'
import type { Move } from '@shared/game'
import { computersCall } from '@shared/games'
import { item } from '@shared/lists'
import { sumLevelOf } from '@shared/player'
import type { Failure } from '@shared/result'
import type { Participant } from '../state/seating'
import type { Clock } from './clock'
import type { Playback } from './playback.svelte'

interface Surroundings {
  bridge: Pick<Bridge<unknown>, 'play' | 'closeSum' | 'undo' | 'openGame'>
  clock: Clock
  tellProblem: (message: string) => void
}

/** How long the controls rest after a turn or before a call, so that a late press cannot make either. */
const HAND_OVER = 450

/** Sends one game's moves to main, and shows each once it is saved. */
export class LiveGame {
  isBusy = $state(false)
  isHandingOver = $state(false)
  /** The turn that "Roll out my turn" is playing. */
  #rollingOut = $state<number | null>(null)
  /** After a refusal nothing plays by itself until someone presses. */
  #isStalled = $state(false)
  readonly #playback: Playback
  readonly #around: Surroundings
  #isClosed = false
  /** The latest move, until it has been shown. */
  #playing = Promise.resolve(false)
  /** Someone pressed while the latest move was being saved, before it had an animation to finish. */
  #isHurried = false
  #stopHandingOver: (() => void) | undefined

  constructor(playback: Playback, around: Surroundings) {
    this.#around = around
    this.#playback = playback
  }

  get prompt(): Prompt | null {
    return this.#playback.scene.frame.prompt
  }

  get player(): Participant | null {
    return this.prompt && item(this.#playback.scene.players, this.prompt.seat)
  }

  get opensTurn(): boolean {
    return this.#playback.scene.frame.event?.turn !== this.prompt?.turn
  }

  get isReady(): boolean {
    return !this.isBusy && !this.isHandingOver
  }

  get canPress(): boolean {
    return this.isReady && !this.isComputersMove
  }

  /** Whether the next move is a throw of the app's dice. */
  get rolls(): boolean {
    return this.prompt?.type === 'throw' && this.#playback.game.dice === 'app'
  }

  get canUndo(): boolean {
    return this.#playback.game.dice === 'real' && this.#playback.last > 0
  }

  /** With real dice someone throws for the computer, and it only calls. */
  get isComputersMove(): boolean {
    const canPlay = this.prompt?.type === 'guess' || this.#playback.game.dice === 'app'
    return Boolean(this.player?.computer) && canPlay && !this.#isStalled
  }

  /** True if the move was played. */
  play(move: Move): Promise<boolean> {
    if (this.isBusy || this.#isClosed) return Promise.resolve(false)
    return (this.#playing = this.#send(move))
  }

  /** Resolves once the latest move has been saved and shown. */
  async finishAnimation(): Promise<void> {
    this.#isHurried = true
    this.#playback.hurry()
    await this.#playing
  }

  /** Goes back to just before the last move, to ask the sum that was left unanswered. */
  askAgain(): void {
    this.#playback.jump(this.#playback.last - 1)
    this.#isHurried = true
    this.isBusy = true
    this.#playing = this.#show().then(() => {
      this.isBusy = false
      return true
    })
  }

  get #level() {
    return this.player && sumLevelOf(this.player)
  }

  async #send(move: Move): Promise<boolean> {
    const { game, at } = this.#playback
    this.isBusy = true
    this.#isStalled = false
    this.#isHurried = false

    const opensSum = this.#level !== null
    const result = await this.#around.bridge.play({ gameId: game.id, at, move, opensSum })
    if (!result.ok) await this.#refused(result)
    else if (!this.#isClosed) {
      this.#playback.append(result.value)
      await this.#show()
    }
    this.isBusy = false
    return result.ok
  }

  async #show(): Promise<void> {
    const turn = this.prompt?.turn
    await this.#playback.advance({
      level: this.#level,
      isHurried: this.#isHurried,
      // If this cannot be saved, the sum is only asked once more.
      onSettled: () => void this.#around.bridge.closeSum({ gameId: this.#playback.game.id }),
    })
    if (this.prompt?.turn !== turn || this.prompt?.type === 'guess') this.#handOver()
  }

  get isRollingOut(): boolean {
    return this.#rollingOut !== null
  }

  stopRollingOut(): void {
    this.#rollingOut = null
  }

  rollOut(): void {
    this.#rollingOut = this.prompt?.turn ?? null
    void this.play({ type: 'roll' })
  }

  /** Takes back the last entry, and a computer's call that followed it. */
  async undo(): Promise<void> {
    const playback = this.#playback
    // A slip is often noticed while its dice are still tumbling, or its sum is being asked.
    if (playback.isMoving) {
      playback.jump(playback.last)
      await this.#playing
    }
    if (this.isBusy) return
    this.isBusy = true
    do {
      const result = await this.#around.bridge.undo({ gameId: playback.game.id, at: playback.at })
      if (!result.ok) {
        await this.#refused(result)
        break
      }
      playback.rewind(result.value.at)
    } while (this.isComputersMove)
    this.isBusy = false
  }

  /** For an effect: plans the move that needs no press, and returns how to call it off. */
  planAutomaticMove(): (() => void) | undefined {
    const { prompt } = this
    if (!prompt || !this.isReady) return undefined
    if (!this.isComputersMove && this.#rollingOut !== prompt.turn) return undefined
    const face = Math.floor(Math.random() * 6) + 1
    const move: Move =
      prompt.type === 'guess'
        ? { type: 'guess', guess: computersCall(this.#playback.game.kind, face) }
        : { type: 'roll' }
    return this.#playback.afterPause(this.opensTurn ? 1300 : 950, () => void this.play(move))
  }

  close(): void {
    this.#isClosed = true
    this.#playback.jump(this.#playback.at)
  }

  #handOver(): void {
    this.#rollingOut = null
    this.isHandingOver = true
    this.#stopHandingOver?.()
    this.#stopHandingOver = this.#around.clock(HAND_OVER, () => (this.isHandingOver = false))
  }

  async #refused({ code, message }: Failure): Promise<void> {
    this.#rollingOut = null
    this.#isStalled = true
    this.#around.tellProblem(message)
    if (code !== 'stale') return
    const opened = await this.#around.bridge.openGame({ gameId: this.#playback.game.id })
    if (opened.ok) this.#playback.reload(opened.value.frames)
  }
}
