import { variantKey, type Variant } from '@shared/games'
import { currentLocale } from '@shared/messages'
import type { Answer, CheckedFile, CheckedFiles } from '@shared/model/checker'
import type { Result } from '@shared/model/result'

export type Asked = Variant & { answers: Answer[] }

/** Main translates results, so they go stale with the language, as with the rules and the answers. */
export const checkKey = (asked: Asked) =>
  `${currentLocale().formats} ${variantKey(asked)} ${JSON.stringify(asked.answers)}`

/** A class's files, and the tutor's place among them. */
export class Batch {
  readonly id: string
  /** The name of a file that was given by itself, and so needs no grid. */
  readonly onlyFile: string | undefined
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

  constructor(value: CheckedFiles, asked: Asked) {
    this.id = value.batchId
    this.onlyFile = value.isOneFile ? value.files[0]?.name : undefined
    this.result = $state.raw({ ok: true, value })
    this.checkedUnder = $state(checkKey(asked))
  }

  /** A report is of the file as it is now, and its row must agree with it. */
  update(index: number, row: CheckedFile): void {
    if (!this.result.ok) return
    const { value } = this.result
    this.result = { ok: true, value: { ...value, files: value.files.with(index, row) } }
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
