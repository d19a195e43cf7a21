import type { Kind } from '@shared/games'
import { item, range } from '@shared/lists'
import type { Frame, OpenGame } from '@shared/model/frames'
import type { Game } from '@shared/model/game'
import type { SumLevel } from '@shared/model/player'
import type { Attempt, Beat, GameView, Scene } from '../games/view'
import type { Participant } from '../state/seating'
import type { Sound } from '../ui/sound'

/** What playback needs from the page around it. */
export interface Dependencies {
  clock: Clock
  playSound: (sound: Sound) => void
  seated: (ids: string[]) => Participant[]
  /** Multiplies every pause. */
  pace: () => number
  isStill: () => boolean
}

interface AdvanceOptions {
  level?: SumLevel | null
  isHurried?: boolean
  /** Called once there is no sum left to ask. */
  onSettled?: () => void
}

/** Keeps automatic moves slow enough to follow, even at the instant pace. */
const SHORTEST_PAUSE = 120

/** A game's frames, and a cursor that can step through them in beats. Play and review share it. */
export class Playback {
  readonly game: Game
  sumsAsked = 0
  readonly #script: Pick<GameView<Kind>, 'beats'>
  readonly #dependencies: Dependencies
  #frames = $state.raw<Frame[]>([])
  #at = $state(0)
  #attempt = $state.raw<Attempt | null>(null)
  #isPraised = $state(false)
  #motion = $state.raw<Scene['motion']>(null)
  #isHurried = false
  /** How much of this move the child has counted out already. */
  #stepsTaken = 0
  #wake: (() => void) | undefined
  /** Incremented to abandon the step that is under way. */
  #step = 0

  /** Separate from the scene, so that the animals are not redrawn at every beat. */
  readonly #players = $derived.by(() => this.#dependencies.seated(this.game.seats))

  readonly scene: Scene = $derived.by(() => ({
    game: this.game,
    players: this.#players,
    past: this.#frames.slice(0, this.#at + 1),
    frame: item(this.#frames, this.#at),
    motion: this.#motion,
    attempt: this.#attempt,
    isPraised: this.#isPraised,
    tempo: this.#dependencies.isStill() ? 0 : this.#dependencies.pace(),
  }))

  constructor(
    { game, frames }: OpenGame,
    script: Pick<GameView<Kind>, 'beats'>,
    dependencies: Dependencies,
  ) {
    this.game = game
    this.#script = script
    this.#dependencies = dependencies
    this.reload(frames)
  }

  get frames(): Frame[] {
    return this.#frames
  }

  get at(): number {
    return this.#at
  }

  get last(): number {
    return this.#frames.length - 1
  }

  get isMoving(): boolean {
    return this.#motion !== null
  }

  /** Adds a frame after the last, for `advance` to reach. */
  append(frame: Frame): void {
    this.#frames = [...this.#frames, frame]
  }

  rewind(at: number): void {
    this.reload(this.#frames.slice(0, at + 1))
  }

  /** Starts again at the end of these frames. */
  reload(frames: Frame[]): void {
    this.#frames = frames
    this.jump(this.last)
  }

  /** Animates to the next frame, asking its sum if there is a level. A jump cuts it short. */
  async advance({
    level = null,
    isHurried = false,
    onSettled,
  }: AdvanceOptions = {}): Promise<void> {
    const step = ++this.#step
    const next = item(this.#frames, this.#at + 1)
    const { tempo } = this.scene
    this.#isHurried = isHurried || tempo === 0
    this.#isPraised = false
    this.#stepsTaken = 0
    let skippedSound: Sound | undefined

    const beats = this.#script.beats(this.scene, next, level)
    if (level && !beats.some(({ question }) => question)) onSettled?.()
    for (const beat of beats) {
      const { question, sound } = beat
      if (beat.step && beat.step <= this.#stepsTaken) continue
      if (this.#isHurried && !question) {
        if (beat.stage !== 'tumble') skippedSound = sound ?? skippedSound
        continue
      }
      this.#motion = { event: next.event, beat }
      if (question) {
        this.sumsAsked++
        this.#attempt = { question, misses: 0, stepsTaken: 0, order: range(question.steps.length) }
      } else if (sound) this.#dependencies.playSound(inTime(sound, tempo))
      await this.#wait(question ? null : beat, tempo)
      if (step !== this.#step) return
      if (question) onSettled?.()
    }

    this.#motion = null
    this.#at++
    const sound = next.winners ? ({ name: 'fanfare' } as const) : skippedSound
    if (sound) this.#dependencies.playSound(sound)
  }

  /** Waits before an automatic move. Returns a function that cancels it. */
  afterPause(time: number, act: () => void): () => void {
    return this.#dependencies.clock(Math.max(SHORTEST_PAUSE, time * this.#dependencies.pace()), act)
  }

  /** Finishes the animation. A question still waits for its answer. */
  hurry(): void {
    if (this.#attempt) return
    this.#isHurried = true
    this.#wake?.()
  }

  answer(number: number): void {
    const attempt = this.#attempt
    if (!attempt) return
    this.#isPraised = number === attempt.question.answer
    this.#dependencies.playSound({ name: this.#isPraised ? 'praise' : 'hmm' })
    if (this.#isPraised) this.endAttempt()
    else this.#attempt = { ...attempt, misses: attempt.misses + 1 }
  }

  takeStep(step?: number): void {
    if (!this.#attempt) return
    const { question, stepsTaken, order } = this.#attempt
    const next = step ?? order[stepsTaken]
    if (next === undefined || order.indexOf(next) < stepsTaken) return
    // The last step is the answer, and is left for the move itself to show.
    if (question.by === 'steps' && stepsTaken === question.steps.length - 1)
      return this.answer(question.answer)
    this.#attempt = {
      ...this.#attempt,
      stepsTaken: stepsTaken + 1,
      order: order.filter((other) => other !== next).toSpliced(stepsTaken, 0, next),
    }
    this.#dependencies.playSound({ name: 'hop', step: stepsTaken + 1 })
  }

  endAttempt(): void {
    this.#stepsTaken = this.#attempt?.stepsTaken ?? 0
    this.#attempt = null
    this.#isHurried = this.scene.tempo === 0
    this.#wake?.()
  }

  jump(at: number): void {
    this.#step++
    this.#wake?.()
    this.#motion = null
    this.#attempt = null
    this.#isPraised = false
    this.#at = Math.max(0, Math.min(at, this.last))
  }

  #wait(beat: Beat | null, tempo: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve
      if (beat) this.#dependencies.clock(beat.time * tempo, resolve)
    })
  }
}

const inTime = (sound: Sound, tempo: number): Sound =>
  sound.name === 'rattle' ? { ...sound, seconds: sound.seconds * tempo } : sound

/** Runs `act` after some milliseconds. Returns a function that cancels it. */
export type Clock = (time: number, act: () => void) => () => void

export const realClock: Clock = (time, act) => {
  const timer = setTimeout(act, time)
  return () => clearTimeout(timer)
}
