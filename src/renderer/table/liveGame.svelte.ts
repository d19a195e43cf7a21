import type { Bridge } from '@shared/bridge'
import { computersGuess } from '@shared/games'
import { item } from '@shared/lists'
import type { Prompt } from '@shared/model/frames'
import type { Move } from '@shared/model/game'
import { sumLevelOf } from '@shared/model/player'
import type { Failure } from '@shared/model/result'
import type { Participant } from '../state/seating'
import type { Clock, Playback } from './playback.svelte'

interface Dependencies {
  bridge: Pick<Bridge<unknown>, 'play' | 'closeSum' | 'undo' | 'openGame'>
  clock: Clock
  showProblem: (message: string) => void
}

/** How long the controls pause after a turn or before a guess, so that a late press is ignored. */
const HAND_OVER = 450

type Phase =
  | 'ready'
  /** Ready, but a move was refused, so nothing plays by itself until someone presses. */
  | 'stalled'
  | 'saving'
  /** Someone pressed while the move was being saved, so it will be shown without its animation. */
  | 'savingInAHurry'
  | 'showing'
  | 'handingOver'
  | 'closed'

/** Sends one game's moves to main, and shows each once it is saved. */
export class LiveGame {
  /** Digits typed while a move is on its way, for the sum that it may ask. */
  typedAhead = ''
  #phase = $state<Phase>('ready')
  /** The turn that "Roll out my turn" is playing. */
  #rollingOut = $state<number | null>(null)
  readonly #playback: Playback
  readonly #dependencies: Dependencies
  /** The latest move, until it has been shown. */
  #playing: Promise<unknown> = Promise.resolve()
  #stopHandingOver: (() => void) | undefined

  constructor(playback: Playback, dependencies: Dependencies) {
    this.#dependencies = dependencies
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
    return this.#phase === 'ready' || this.#phase === 'stalled'
  }

  /** A typed throw or an undo is accepted during the pause between turns. */
  get takesMoves(): boolean {
    return this.isReady || this.#phase === 'handingOver'
  }

  get sumsAsked(): number {
    return this.#playback.sumsAsked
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

  /** With real dice a person throws for the computer, which only guesses. */
  get isComputersMove(): boolean {
    const canPlay = this.prompt?.type === 'guess' || this.#playback.game.dice === 'app'
    return Boolean(this.player?.computer) && canPlay && this.#phase !== 'stalled'
  }

  /** True if the move was played. */
  play(move: Move): Promise<boolean> {
    if (!this.takesMoves) return Promise.resolve(false)
    return (this.#playing = this.#send(move))
  }

  /** Resolves once the latest move has been saved and shown. */
  async finishAnimation(): Promise<void> {
    if (this.#phase === 'saving') this.#enter('savingInAHurry')
    this.#playback.hurry()
    await this.#playing
  }

  /** Goes back to just before the last move, to ask the sum that was left unanswered. */
  askAgain(): void {
    this.#playback.jump(this.#playback.last - 1)
    this.#playing = this.#show(true)
  }

  get #level() {
    return this.player && sumLevelOf(this.player)
  }

  async #send(move: Move): Promise<boolean> {
    const { game, at } = this.#playback
    this.#enter('saving')
    this.typedAhead = ''
    const opensSum = this.#level !== null
    const result = await this.#dependencies.bridge.play({ gameId: game.id, at, move, opensSum })
    if (!result.ok) await this.#refused(result)
    else if (this.#phase !== 'closed') {
      this.#playback.append(result.value)
      await this.#show(this.#phase === 'savingInAHurry')
    }
    return result.ok
  }

  async #show(isHurried: boolean): Promise<void> {
    const turn = this.prompt?.turn
    this.#enter('showing')
    await this.#playback.advance({
      level: this.#level,
      isHurried,
      // If this cannot be saved, the sum is only asked once more.
      onSettled: () => void this.#dependencies.bridge.closeSum({ gameId: this.#playback.game.id }),
    })
    if (this.prompt?.turn !== turn || this.prompt?.type === 'guess') this.#handOver()
    else this.#enter('ready')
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

  /** Takes back the last entry, and a computer's guess that followed it. */
  async undo(): Promise<void> {
    const playback = this.#playback
    // A slip is often noticed while its dice are still tumbling, or its sum is being asked.
    if (playback.isMoving) {
      playback.jump(playback.last)
      await this.#playing
    }
    if (!this.takesMoves) return
    this.#enter('saving')
    do {
      const result = await this.#dependencies.bridge.undo({
        gameId: playback.game.id,
        at: playback.at,
      })
      if (!result.ok) return this.#refused(result)
      playback.rewind(result.value.at)
    } while (this.isComputersMove)
    this.#enter('ready')
  }

  /** Call from an effect. Schedules any automatic move, and returns a function that cancels it. */
  planAutomaticMove(): (() => void) | undefined {
    const { prompt } = this
    if (!prompt || !this.isReady) return undefined
    if (!this.isComputersMove && this.#rollingOut !== prompt.turn) return undefined
    const face = Math.floor(Math.random() * 6) + 1
    const move: Move =
      prompt.type === 'guess'
        ? { type: 'guess', guess: computersGuess(this.#playback.game.kind, face) }
        : { type: 'roll' }
    return this.#playback.afterPause(this.opensTurn ? 1300 : 950, () => void this.play(move))
  }

  close(): void {
    this.#enter('closed')
    this.#playback.jump(this.#playback.at)
  }

  #enter(phase: Phase): void {
    this.#stopHandingOver?.()
    if (this.#phase !== 'closed') this.#phase = phase
  }

  #handOver(): void {
    this.#rollingOut = null
    this.#enter('handingOver')
    this.#stopHandingOver = this.#dependencies.clock(HAND_OVER, () => this.#enter('ready'))
  }

  async #refused({ code, message }: Failure): Promise<void> {
    this.#rollingOut = null
    this.#dependencies.showProblem(message)
    if (code === 'stale') {
      const opened = await this.#dependencies.bridge.openGame({ gameId: this.#playback.game.id })
      if (opened.ok) this.#playback.reload(opened.value.frames)
    }
    this.#enter('stalled')
  }
}
