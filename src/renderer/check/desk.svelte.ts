import type { CheckedFiles } from '@shared/check'
import type { Variant } from '@shared/games'
import { MAX_PASTE_BYTES } from '@shared/lab'
import { t } from '@shared/messages'
import type { Result } from '@shared/result'
import { VariantChoice } from '../games/variants.svelte'
import { bridge, orTell } from '../state/bridge'
import { toasts } from '../state/toasts.svelte'
import { Batch } from './batch.svelte'

/** What is being checked. It outlives the screen, so a look elsewhere loses nothing. */
class Desk {
  readonly choice = new VariantChoice()
  mode = $state<'one' | 'many'>('one')
  text = $state('')
  isEditing = $state(true)
  /** How many play a bare list of faces. */
  seats = $state(2)
  batch = $state.raw<Batch>()
  /** How many choices or drops of files are still being read. */
  reading = $state(0)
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

  choose = (as: 'files' | 'folder') => this.#read((rules) => bridge.checkFiles({ ...rules, as }))

  drop = (files: File[]) => this.#read((rules) => bridge.checkDropped({ ...rules, files }))

  async #read(call: (variant: Variant) => Promise<Result<CheckedFiles | null>>): Promise<void> {
    const [turn, { variant }] = [++this.#asked, this.choice]
    this.reading++
    const checked = await orTell(call(variant))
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
      return (await orTell(bridge.openChecked({ ...this.choice.variant, batchId, index: 0 })))?.text
    toasts.problem(t('checker.fileProblem', { name: file.name, problem: file.problem }))
    return undefined
  }
}

export const desk = new Desk()
