import { randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { checker } from '@shared/bridge/checker'
import { variantOf } from '@shared/games'
import { t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import { BATCH_LIMITS, MAX_PASTE_BYTES } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import type { Work } from '../../work'
import { saveAs, type Context, type Handlers } from '../context'
import { answersAsText } from './answersFile'
import type { Asked } from './checking'
import type { Listing } from './folders'
import type { CHECKER_JOBS } from './jobs'

/** Refuses too much text before it is copied to another thread. */
function withinLimit<Paste extends { text: string }>(paste: Paste): Paste {
  if (Buffer.byteLength(paste.text) > MAX_PASTE_BYTES)
    throw new Refusal('too-large', phrase('paste.tooLarge'))
  return paste
}

interface Batch extends Listing {
  /** What was chosen or dropped. */
  paths: string[]
}

const forgotten = () => new Refusal('not-found', phrase('checkFiles.forgotten'))

export function checkerHandlers(context: Context<typeof CHECKER_JOBS>) {
  const { desktop, runJob } = context
  /** The paths stay here, and the page knows only a batch's id. */
  const batches = new LRUCache<string, Batch>({
    maxSize: 2 * BATCH_LIMITS.entries,
    sizeCalculation: ({ files, passedOver }) => 1 + files.length + passedOver.length,
  })

  async function checkBatch(asked: Asked, batchId: string, from: Batch | string[], work: Work) {
    const batch = Array.isArray(from)
      ? { paths: from, ...(await runJob('listOutputs', from)) }
      : from
    work.signal.throwIfAborted()
    batches.set(batchId, batch)
    const files = await runJob(
      'checkFiles',
      { ...variantOf(asked), answers: asked.answers, files: batch.files },
      work,
    )
    const isOneFile = files.length === 1 && batch.files[0]?.path === batch.paths[0]
    return { batchId, files, isOneFile, passedOver: batch.passedOver }
  }

  return {
    checkOutput: (paste) => runJob('checkOutput', withinLimit(paste)),

    async checkFiles(request, work) {
      const paths = await desktop.askForOutputs(request.as)
      return paths.length > 0 ? checkBatch(request, randomUUID(), paths, work) : null
    },
    checkDropped: (request, work) => checkBatch(request, randomUUID(), request.paths, work),

    checkAgain({ batchId, relist, ...asked }, work) {
      const batch = batches.get(batchId)
      if (!batch) throw forgotten()
      return checkBatch(asked, batchId, relist ? batch.paths : batch, work)
    },

    openChecked({ batchId, index, ...request }) {
      const file = batches.get(batchId)?.files[index]
      if (!file) throw forgotten()
      return runJob('openFile', { ...request, ...file })
    },

    saveAnswers: ({ answers }) =>
      saveAs(context, t('checker.answersFileName'), 'json', answersAsText(answers)),
  } satisfies Handlers<typeof checker>
}
