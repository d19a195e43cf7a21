import pLimit from 'p-limit'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'

const BUSY = new Refusal('busy', phrase('refusal.busy'))

/** A change that met a replacement of the stores. It did nothing, and is made again after `until`. */
export class Paused extends Error {
  constructor(readonly until: Promise<unknown>) {
    super('The request is paused')
  }
}

/** What becomes of changes to games and players while a piece of work is waiting or running. */
type Changes = 'go on' | 'wait' | 'are refused'

/** Runs backups, transfers and replacements one at a time. */
export class LongWork {
  readonly #inTurn = pLimit(1)
  readonly #unfinished = new Map<Promise<unknown>, Changes>()

  run<T>(changes: Changes, work: () => T | Promise<T>): Promise<T> {
    const result = this.#inTurn(work).finally(() => this.#unfinished.delete(ended))
    const ended: Promise<unknown> = result.catch(() => undefined)
    this.#unfinished.set(ended, changes)
    return result
  }

  /** Throws unless a change can be made now. */
  allowChange(): void {
    for (const [ended, changes] of this.#unfinished) {
      if (changes === 'are refused') throw BUSY
      if (changes === 'wait') throw new Paused(ended)
    }
  }
}
