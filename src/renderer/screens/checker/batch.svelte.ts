import { variantKey, type Variant } from '@shared/games'
import { currentLocale } from '@shared/messages'
import type { CheckedFile, CheckedFiles } from '@shared/model/checker'
import type { Result } from '@shared/model/result'

/** Main translates results, so they go stale when either the language or the rules change. */
export const checkKey = (variant: Variant) => `${currentLocale().formats} ${variantKey(variant)}`

/** A class's files, and the tutor's place among them. */
export class Batch {
  readonly id: string
  result: Result<CheckedFiles>
  /** The `checkKey` of the result. Null when the files are to be read again. */
  checkedUnder: string | null
  only = $state<CheckedFile['verdict'] | 'all'>('all')
  page = $state(0)
  /** How far the grid, and the page round it, were scrolled when a report was opened. */
  scrolled = { grid: 0, page: 0 }
  /** The file whose report was opened last, with its place in the batch. */
  visited = $state.raw<{ index: number; name: string }>()
  isOpen = $state(false)

  constructor(value: CheckedFiles, variant: Variant) {
    this.id = value.batchId
    this.result = $state.raw({ ok: true, value })
    this.checkedUnder = $state(checkKey(variant))
  }

  forget(): void {
    this.checkedUnder = null
    this.visited = undefined
  }

  filter(only: Batch['only']): void {
    this.only = only
    this.turnTo(0)
  }

  turnTo(page: number): void {
    this.page = page
    this.scrolled.grid = 0
  }

  open(file: Batch['visited'], scrolled: Batch['scrolled']): void {
    this.visited = file
    this.scrolled = scrolled
    this.isOpen = true
  }

  close(): void {
    this.isOpen = false
  }
}
