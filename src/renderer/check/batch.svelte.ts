import type { CheckedFile, CheckedFiles } from '@shared/check'
import { variantKey, type Variant } from '@shared/games'
import type { Result } from '@shared/result'

/** A class's files, and the tutor's place among them. */
export class Batch {
  readonly id: string
  result: Result<CheckedFiles>
  /** The key of the rules that gave the result. Null when the files are to be read again. */
  checkedUnder: string | null
  only = $state<CheckedFile['verdict'] | 'all'>('all')
  page = $state(0)
  scrollTop = 0
  /** The place in the batch of the file whose report was opened last. */
  visited = $state<number>()
  isOpen = $state(false)

  constructor(value: CheckedFiles, variant: Variant) {
    this.id = value.batchId
    this.result = $state.raw({ ok: true, value })
    this.checkedUnder = $state(variantKey(variant))
  }

  forget(): void {
    this.checkedUnder = null
  }

  filter(only: Batch['only']): void {
    this.only = only
    this.turnTo(0)
  }

  turnTo(page: number): void {
    this.page = page
    this.scrollTop = 0
  }

  open(index: number, scrollTop: number): void {
    this.visited = index
    this.scrollTop = scrollTop
    this.isOpen = true
  }

  close(): void {
    this.isOpen = false
  }
}
