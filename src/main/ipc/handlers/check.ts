import { randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { BATCH_LIMITS } from '@shared/check'
import { variantOf, type Variant } from '@shared/games'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import type { Listing } from '../../check/folders'
import { withinLimit } from '../../check/limits'
import type { Context, Handlers } from '../context'

interface Batch extends Listing {
  /** What was chosen or dropped. */
  paths: string[]
}

const forgotten = () => new Refusal('not-found', phrase('checkFiles.forgotten'))

export function checkHandlers({ desktop, runJob }: Context) {
  /** The paths stay here, and the page knows only a batch's id. */
  const batches = new LRUCache<string, Batch>({
    maxSize: 2 * BATCH_LIMITS.entries,
    sizeCalculation: ({ files, passedOver }) => 1 + files.length + passedOver.length,
  })
  /** Only a batch's latest check goes on, or each step through the rules would leave a thread at work. */
  const latest = new Map<string, symbol>()
  let lastProgram: Promise<unknown> = Promise.resolve()

  async function checkBatch(variant: Variant, batchId: string, from: Batch | string[]) {
    const turn = Symbol()
    const isLatest = () => latest.get(batchId) === turn
    latest.set(batchId, turn)
    try {
      const batch = Array.isArray(from)
        ? { paths: from, ...(await runJob('listOutputs', from)) }
        : from
      if (isLatest()) batches.set(batchId, batch)
      const request = { variant: variantOf(variant), files: batch.files }
      const files = await runJob('checkFiles', request, (event) => {
        if (isLatest()) desktop.emit(event)
        return Promise.resolve(isLatest())
      })
      return { batchId, files, passedOver: batch.passedOver }
    } finally {
      if (isLatest()) latest.delete(batchId)
    }
  }

  return {
    /** These take turns, or a program that asks for a thousand at once would start as many threads. */
    checkProgram(request) {
      const paste = withinLimit(request)
      const checked = lastProgram.then(() => runJob('checkProgram', paste))
      lastProgram = checked.catch(() => undefined)
      return checked
    },

    checkOutput: (paste) => runJob('checkOutput', withinLimit(paste)),

    async checkFiles(request) {
      const paths = await desktop.askForOutputs(request.as)
      return paths.length > 0 ? checkBatch(request, randomUUID(), paths) : null
    },
    checkDropped: (request) => checkBatch(request, randomUUID(), request.paths),

    checkAgain({ batchId, relist, ...variant }) {
      const batch = batches.get(batchId)
      if (!batch) throw forgotten()
      return checkBatch(variant, batchId, relist ? batch.paths : batch)
    },

    openChecked({ batchId, index, ...request }) {
      const file = batches.get(batchId)?.files[index]
      if (!file) throw forgotten()
      return runJob('openOutput', { ...request, ...file })
    },
  } satisfies Partial<Handlers>
}
