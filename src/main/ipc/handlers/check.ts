import { randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { BATCH_LIMITS, type CheckedFiles } from '@shared/check'
import { variantOf, type Variant } from '@shared/games'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import type { Listing } from '../../check/folders'
import { withinLimit } from '../../check/limits'
import type { Context, Handlers } from '../context'

const forgotten = () => new Refusal('not-found', phrase('checkFiles.forgotten'))

export function checkHandlers({ desktop, runJob }: Context) {
  /** The paths stay here, and the page knows only a batch's id. */
  const batches = new LRUCache<string, Listing>({
    maxSize: 2 * BATCH_LIMITS.entries,
    sizeCalculation: ({ files, passedOver }) => 1 + files.length + passedOver.length,
  })
  let lastProgram: Promise<unknown> = Promise.resolve()

  async function checkBatch(variant: Variant, batchId: string): Promise<CheckedFiles> {
    const listing = batches.get(batchId)
    if (!listing) throw forgotten()
    const files = await runJob('checkFiles', { variant: variantOf(variant), files: listing.files })
    return { batchId, files, passedOver: listing.passedOver }
  }

  async function checkPaths(variant: Variant, paths: string[]): Promise<CheckedFiles> {
    const batchId = randomUUID()
    batches.set(batchId, await runJob('listOutputs', paths))
    return checkBatch(variant, batchId)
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
      return paths.length > 0 ? checkPaths(request, paths) : null
    },
    checkDropped: (request) => checkPaths(request, request.paths),
    checkAgain: (request) => checkBatch(request, request.batchId),

    openChecked({ batchId, index, ...request }) {
      const file = batches.get(batchId)?.files[index]
      if (!file) throw forgotten()
      return runJob('openOutput', { ...request, ...file })
    },
  } satisfies Partial<Handlers>
}
