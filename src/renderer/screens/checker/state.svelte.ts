import type { Progress } from '@shared/bridge/events'
import type { Variant } from '@shared/games'
import {
  MAX_PASTE_BYTES,
  type Answer,
  type CheckedFiles,
  type PlayedGame,
} from '@shared/model/checker'
import type { Result } from '@shared/model/result'
import { VariantChoice } from '../../games/variants.svelte'
import { bridge, runTask } from '../../state/bridge'
import { toasts } from '../../state/toasts.svelte'
import { Batch, type Asked } from './batch.svelte'

/** What is being checked. It is kept when the user leaves the screen. */
class CheckerState {
  readonly choice = new VariantChoice()
  text = $state('')
  /** The pasted `text`, or files. Undefined until there is something to check. */
  given = $state.raw<'text' | Batch>()
  /** What the user has said of how to read an output, the latest last. */
  answers = $state.raw<Answer[]>([])
  readonly asked: Asked = $derived({ ...this.choice.variant, answers: this.answers })
  /** The number of players to assume for a bare list of faces. */
  seats = $state(2)
  /** How many choices or drops of files are still being read. */
  reading = $state(0)
  progress = $state.raw<Progress>()
  /** A program's game that is being shown at the table. */
  watching = $state.raw<PlayedGame>()
  #stop = new AbortController()
  #requests = 0
  #shown = 0

  check(text: string): void {
    this.#shown = ++this.#requests
    this.stop()
    // One character over the limit is enough for main to refuse it.
    this.text = text.slice(0, MAX_PASTE_BYTES + 1)
    this.given = 'text'
  }

  edit(text: string): void {
    this.text = text
    this.given = undefined
  }

  use({ kind, rules }: Variant): void {
    this.choice.kind = kind
    this.choice.rules = rules
  }

  answer(key: string, answer: string): void {
    this.answers = [...this.answers, { key, answer }]
  }

  choose = (as: 'files' | 'folder') =>
    this.#read((asked, taskId) => bridge.checkFiles({ ...asked, as }, taskId))

  drop = (files: File[]) => {
    this.#shown = ++this.#requests
    this.stop()
    return this.#read((asked, taskId) => bridge.checkDropped({ ...asked, files }, taskId))
  }

  watch<T>(call: (taskId: string) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const onProgress = (progress: Progress) => (this.progress = progress)
    return runTask(call, {
      signal: AbortSignal.any([this.#stop.signal, ...(signal ? [signal] : [])]),
      onProgress,
    }).finally(() => (this.progress = undefined))
  }

  /** Stops checking files. The rows that are done are kept. */
  stop = () => {
    this.#stop.abort()
    this.#stop = new AbortController()
  }

  async #read(
    call: (asked: Asked, taskId: string) => Promise<Result<CheckedFiles | null>>,
  ): Promise<void> {
    const [request, { asked }] = [++this.#requests, this]
    this.reading++
    const result = await this.watch((taskId) => call(asked, taskId))
    if (!result.ok && result.code !== 'cancelled') toasts.problem(result.message)
    const checked = result.ok && result.value
    this.reading--
    if (!checked || request < this.#shown) return
    this.given = new Batch(checked, asked)
    this.#shown = request
  }
}

export const checkerState = new CheckerState()
