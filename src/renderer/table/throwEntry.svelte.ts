import { say, t } from '@shared/messages'
import { parseFaces } from '@shared/model/game'
import { Refusal } from '@shared/model/result'
import type { LiveGame } from './liveGame.svelte'

/** A throw of real dice, as it is tapped or typed. */
export class ThrowEntry {
  text = $state('')
  /** A new object each time, so that the same problem is heard again. */
  problem = $state.raw<{ message: string }>()
  readonly #live: LiveGame
  /** Presses that wait, in order, for the throw before them to be shown. */
  #waiting = Promise.resolve()
  /** Incremented to cancel the waiting presses. */
  #undos = 0

  constructor(live: LiveGame) {
    this.#live = live
  }

  get isEmpty(): boolean {
    return this.text.trim() === ''
  }

  get canUndo(): boolean {
    return !this.isEmpty || this.#live.canUndo
  }

  /** A double click can enter two equal faces, but its second half never begins a throw. */
  tap(face: number, { isRepeat }: { isRepeat: boolean }): void {
    this.#whenAsked((dice) => {
      if (isRepeat && this.isEmpty) return
      // A tap after something unusable starts afresh.
      const earlier = this.#read(this.text) ?? []
      const faces = [...(earlier.length < dice ? earlier : []), face]
      const text = faces.map(say).join(' ')
      this.write(faces.length < dice ? text : '')
      if (faces.length === dice) void this.#play(text, dice)
    })
  }

  submit(): void {
    if (this.isEmpty) return
    const { text } = this
    this.write('')
    this.#whenAsked((dice) => void this.#play(text, dice))
  }

  write(text: string): void {
    this.text = text
    this.problem = undefined
  }

  rubOut(): void {
    this.write(this.text.trimEnd().replace(/.$/u, '').trimEnd())
  }

  /** Clears a part-entered throw. Only when there is none does the last whole one go. */
  undo(): void {
    this.#undos++
    if (this.isEmpty) void this.#live.undo()
    this.write('')
  }

  #whenAsked(act: (dice: number) => void): void {
    const [undos, sums] = [this.#undos, this.#live.sumsAsked]
    this.#waiting = this.#waiting.then(async () => {
      await this.#live.finishAnimation()
      const { prompt } = this.#live
      // A press from before a sum was not meant for the roll after it.
      const isCurrent = undos === this.#undos && sums === this.#live.sumsAsked
      if (prompt?.type === 'throw' && isCurrent) act(prompt.dice)
    })
  }

  async #play(text: string, dice: number): Promise<void> {
    const faces = this.#read(text)
    if (faces && faces.length !== dice) {
      this.problem = { message: t('table.wrongCount', { count: dice, given: faces.length }) }
    } else if (faces && (await this.#live.play({ type: 'enter', faces }))) return
    this.text ||= text
  }

  #read(text: string): number[] | null {
    try {
      return parseFaces(text)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.problem = { message: say(error.reason) }
      return null
    }
  }
}
