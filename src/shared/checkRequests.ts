import * as z from 'zod'
import type { CheckedFiles, OpenedOutput, OutputCheck } from './check'
import { SEATS } from './game'
import { phrase } from './messages/phrase'
import * as is from './schemas'
import { because } from './validation'

/** How many play in the games that force the untried cases. Left out, as many as in the output. */
const seats = is.wholeNumber(SEATS).optional()
const onDisk = z.string().refine((path) => path !== '', because(phrase('checkFiles.notOnDisk')))

export const checkRequests = {
  checkOutput: is.withVariant({ seats, text: z.string() }),
  checkFiles: is.withVariant({ as: z.enum(['files', 'folder']) }),
  /** The page gives `files`, and the preload turns them into these paths. */
  checkDropped: is.withVariant({ paths: z.array(onDisk).min(1) }),
  /** Reads the same files under these rules. With `relist`, it looks in their folders afresh. */
  checkAgain: is.withVariant({ batchId: is.id, relist: z.boolean().optional() }),
  /** `index` is the file's place in its batch. */
  openChecked: is.withVariant({ batchId: is.id, index: z.int().min(0), seats }),
}

export interface CheckReplies {
  checkOutput: OutputCheck
  checkFiles: CheckedFiles | null
  checkDropped: CheckedFiles
  checkAgain: CheckedFiles
  openChecked: OpenedOutput
}
