import * as z from 'zod'
import { phrase } from '../messages/phrase'
import type { CheckedFiles, OpenedOutput, OutputCheck } from '../model/checker'
import { SEATS } from '../model/game'
import * as is from '../model/schemas'
import { because } from '../model/validation'
import { takes } from './method'

const onDisk = z.string().refine((path) => path !== '', because(phrase('checkFiles.notOnDisk')))

export const checker = {
  /** `seats` is how many play a bare list of faces. Left out, as many as in the output. */
  checkOutput: takes(
    is.withVariant({ seats: is.wholeNumber(SEATS).optional(), text: z.string() }),
  ).gives<OutputCheck>(),
  checkFiles: takes(
    is.withVariant({ as: z.enum(['files', 'folder']) }),
  ).gives<CheckedFiles | null>(),
  /** The page gives `files`, and the preload turns them into these paths. */
  checkDropped: takes(is.withVariant({ paths: z.array(onDisk).min(1) })).gives<CheckedFiles>(),
  /** Reads the same files under these rules. With `relist`, it looks in their folders afresh. */
  checkAgain: takes(
    is.withVariant({ batchId: is.id, relist: z.boolean().optional() }),
  ).gives<CheckedFiles>(),
  /** `index` is the file's place in its batch. */
  openChecked: takes(
    is.withVariant({ batchId: is.id, index: z.int().min(0) }),
  ).gives<OpenedOutput>(),
}
