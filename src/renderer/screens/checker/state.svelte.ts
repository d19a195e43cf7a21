import type { Progress } from '@shared/bridge/events'
import type { Variant } from '@shared/games'
import { t } from '@shared/messages'
import { MAX_PASTE_BYTES, type CheckedFiles } from '@shared/model/checker'
import type { Result } from '@shared/model/result'
import { VariantChoice } from '../../games/variants.svelte'
import { bridge, orToast, runTask } from '../../state/bridge'
import { toasts } from '../../state/toasts.svelte'
import { Batch } from './batch.svelte'

/** What is being checked. It is kept when the user leaves the screen. */
class CheckerState {
  readonly choice = new VariantChoice()
  mode = $state<'one' | 'many'>('one')
  text = $state('')
  isEditing = $state(true)
  /** The number of players to assume for a bare list of faces. */
  seats = $state(2)
  batch = $state.raw<Batch>()
  /** How many choices or drops of files are still being read. */
  reading = $state(0)
  progress = $state.raw<Progress>()
  #asked = 0
  #shown = 0

  check(text: string): void {
    this.#shown = ++this.#asked
    // One character over the limit is enough for main to refuse it.
    this.text = text.slice(0, MAX_PASTE_BYTES + 1)
    this.isEditing = false
  }

  use({ kind, rules }: Variant): void {
    this.choice.kind = kind
    this.choice.rules = rules
  }

  choose = (as: 'files' | 'folder') =>
    this.#read((rules, taskId) => bridge.checkFiles({ ...rules, as }, taskId))

  drop = (files: File[]) =>
    this.#read((rules, taskId) => bridge.checkDropped({ ...rules, files }, taskId))

  watch<T>(call: (taskId: string) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const onProgress = (progress: Progress) => (this.progress = progress)
    return runTask(call, { signal, onProgress }).finally(() => (this.progress = undefined))
  }

  async #read(
    call: (variant: Variant, taskId: string) => Promise<Result<CheckedFiles | null>>,
  ): Promise<void> {
    const [turn, { variant }] = [++this.#asked, this.choice]
    this.reading++
    const checked = await orToast(this.watch((taskId) => call(variant, taskId)))
    const isOwn = this.mode === 'one' && checked?.files.length === 1
    const text = isOwn ? await this.#textOf(checked) : undefined
    this.reading--
    if (!checked || turn < this.#shown) return
    if (text !== undefined) {
      this.text = text
      this.isEditing = false
    } else if (!isOwn) {
      this.batch = new Batch(checked, variant)
      this.mode = 'many'
    }
    this.#shown = turn
  }

  /** Main reads a student's own file too, since it may be in any encoding. */
  async #textOf({ batchId, files: [file] }: CheckedFiles): Promise<string | undefined> {
    if (file?.verdict !== 'unreadable')
      return (await orToast(bridge.openChecked({ ...this.choice.variant, batchId, index: 0 })))
        ?.text
    toasts.problem(t('checker.fileProblem', { name: file.name, problem: file.problem }))
    return undefined
  }
}

export const checkerState = new CheckerState()
