import { prefersReducedMotion } from 'svelte/motion'
import type { Frame, OpenGame } from '@shared/frames'
import type { Game } from '@shared/game'
import { item } from '@shared/lists'
import type { Kind } from '@shared/games'
import type { Pace } from '@shared/settings'
import { saved } from '../state/saved.svelte'
import type { Beat, GameView, Question, Scene } from '../games/view'
import { viewOf } from '../games/views'
import { playSound, type Sound } from '../ui/sound'

const TEMPOS: Record<Pace, number> = { relaxed: 1.6, normal: 1, quick: 0.45, instant: 0 }

/** A pause between moves that nobody presses for. Even at the instant pace it can be followed. */
export const pause = (time: number): number => Math.max(120, time * TEMPOS[saved.settings.pace])

/** A cursor over a game's frames, which can step forward in beats. Play and review share it. */
export class Playback {
  readonly game: Game
  readonly view: GameView<Kind>
  frames = $state.raw<Frame[]>([])
  at = $state(0)
  question = $state.raw<Question | null>(null)
  #motion = $state.raw<Scene['motion']>(null)
  #hurried = false
  #wake: (() => void) | undefined
  /** Goes up to abandon the step that is under way. */
  #step = 0

  readonly scene: Scene = $derived.by(() => ({
    game: this.game,
    players: this.game.seats.map(saved.participant),
    past: this.frames.slice(0, this.at + 1),
    frame: item(this.frames, this.at),
    motion: this.#motion,
    isAsking: this.question !== null,
    tempo: prefersReducedMotion.current ? 0 : TEMPOS[saved.settings.pace],
  }))

  constructor({ game, frames }: OpenGame) {
    this.game = game
    this.view = viewOf(game.kind)
    this.frames = frames
    this.at = this.last
  }

  get last(): number {
    return this.frames.length - 1
  }

  get isMoving(): boolean {
    return this.#motion !== null
  }

  /** Animates to the next frame. A jump cuts it short. */
  async advance({ asks = false, isHurried = false } = {}): Promise<void> {
    const step = ++this.#step
    const next = item(this.frames, this.at + 1)
    const { tempo } = this.scene
    this.#hurried = isHurried || tempo === 0

    for (const beat of this.view.beats(this.scene, next)) {
      const question = asks && beat.question
      if (this.#hurried && !question) continue
      this.#motion = { event: next.event, beat }
      if (question) this.question = question
      else if (beat.sound) playSound(inTime(beat.sound, tempo))
      await this.#wait(question ? null : beat, tempo)
      if (step !== this.#step) return
    }

    this.#motion = null
    this.at++
    const sound = next.winners ? ({ name: 'fanfare' } as const) : this.view.sound(this.scene)
    if (sound) playSound(sound)
  }

  /** Finishes the animation. A question still waits for its answer. */
  hurry(): void {
    if (this.question) return
    this.#hurried = true
    this.#wake?.()
  }

  answered(): void {
    this.question = null
    this.#hurried = this.scene.tempo === 0
    this.#wake?.()
  }

  jump(at: number): void {
    this.#step++
    this.#wake?.()
    this.#motion = null
    this.question = null
    this.at = Math.max(0, Math.min(at, this.last))
  }

  #wait(beat: Beat | null, tempo: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve
      if (beat) setTimeout(resolve, beat.time * tempo)
    })
  }
}

const inTime = (sound: Sound, tempo: number): Sound =>
  sound.name === 'rattle' ? { ...sound, seconds: sound.seconds * tempo } : sound
