import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import type { checker } from '@shared/bridge/checker'
import { variantOf } from '@shared/games'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import { BATCH_LIMITS, MAX_PASTE_BYTES, type OpenedFile } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import type { Work } from '../../work'
import { saveAs, type Context, type Handlers } from '../context'
import { answersAsText } from './answersFile'
import type { Asked } from './checking'
import type { CHECKER_JOBS } from './jobs'
import { lendingSandboxes } from './sandboxes'
import type { Listing, Submission } from './submissions'
import { isPython } from './submissions/modules'
import { versionOf } from './submissions/version'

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

/** Milliseconds. */
const LOOK_EVERY = 100

const forgotten = () => new Refusal('not-found', phrase('checkFiles.forgotten'))

export function checkerHandlers(context: Context<typeof CHECKER_JOBS>) {
  const { desktop, runJob } = context
  /** The paths stay here, and the page knows only a batch's id. */
  const batches = new LRUCache<string, Batch>({
    maxSize: 2 * BATCH_LIMITS.entries,
    sizeCalculation: ({ files, passedOver }) => 1 + files.length + passedOver.length,
  })

  const withPython = lendingSandboxes(desktop.runPython)

  function fileIn(batchId: string, index: number) {
    const file = batches.get(batchId)?.files[index]
    if (!file) throw forgotten()
    return file
  }

  /** A file that is given by itself is opened straight after it is checked, which once will do. */
  const justOpened = new LRUCache<string, OpenedFile>({ max: 1, ttl: 2000 })

  async function open(asked: Asked, file: Submission, work: Work): Promise<OpenedFile> {
    // Taken first, so that a save during the check is noticed.
    const version = await versionOf(file.path)
    const request = { ...variantOf(asked), answers: asked.answers, ...file }
    const key = JSON.stringify([request, version])
    const known = isPython(file.path) && justOpened.get(key)
    if (known) return known
    const opened = {
      ...(await withPython(work, (work) => runJob('openFile', request, work))),
      version,
    }
    justOpened.set(key, opened)
    return opened
  }

  async function checkBatch(asked: Asked, batchId: string, from: Batch | string[], work: Work) {
    const batch = Array.isArray(from)
      ? { paths: from, ...(await runJob('listSubmissions', from)) }
      : from
    work.signal.throwIfAborted()
    batches.set(batchId, batch)
    const isOneFile = batch.files.length === 1 && batch.files[0]?.path === batch.paths[0]
    const request = { ...variantOf(asked), answers: asked.answers, files: batch.files }
    const files = isOneFile
      ? [(await open(asked, item(batch.files, 0), work)).row]
      : await withPython(work, (work) => runJob('checkFiles', request, work))
    return { batchId, files, isOneFile, passedOver: batch.passedOver }
  }

  return {
    checkOutput: (paste) => runJob('checkOutput', withinLimit(paste)),
    checkProgram: (paste, work) =>
      withPython(work, (work) => runJob('checkProgram', withinLimit(paste), work)),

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

    openChecked: ({ batchId, index, ...asked }, work) => open(asked, fileIn(batchId, index), work),

    // Editors save by replacing a file, which a watcher of the system's would lose sight of.
    async awaitSave({ batchId, index, version }, { signal }) {
      const { path } = fileIn(batchId, index)
      while ((await versionOf(path)) === version) {
        signal.throwIfAborted()
        if (isPython(path)) await desktop.keepPythonReady()
        await setTimeout(LOOK_EVERY)
      }
    },

    saveAnswers: ({ answers }) =>
      saveAs(context, t('checker.answersFileName'), 'json', answersAsText(answers)),
  } satisfies Handlers<typeof checker>
}
