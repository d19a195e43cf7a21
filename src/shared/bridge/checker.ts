import * as z from 'zod'
import { phrase } from '../messages/phrase'
import {
  answers,
  type CheckedFiles,
  type OpenedFile,
  type OutputCheck,
  type ProgramCheck,
} from '../model/checker'
import { SEATS } from '../model/game'
import * as is from '../model/schemas'
import { because } from '../model/validation'
import { takes, type SavedAs } from './method'

const onDisk = z.string().refine((path) => path !== '', because(phrase('checkFiles.notOnDisk')))

const answered = { answers: answers.optional() }

export const checker = {
  /** `seats` is how many play a bare list of faces. Left out, as many as in the output. */
  checkOutput: takes(
    is.withVariant({ ...answered, seats: is.wholeNumber(SEATS).optional(), text: z.string() }),
  ).gives<OutputCheck>(),
  /** Runs pasted Python. */
  checkProgram: takes(is.withVariant({ ...answered, text: z.string() })).gives<ProgramCheck>(),
  checkFiles: takes(
    is.withVariant({ ...answered, as: z.enum(['files', 'folder']) }),
  ).gives<CheckedFiles | null>(),
  /** The page gives `files`, and the preload turns them into these paths. */
  checkDropped: takes(
    is.withVariant({ ...answered, paths: z.array(onDisk).min(1) }),
  ).gives<CheckedFiles>(),
  /** Reads the same files under these rules. With `relist`, it looks in their folders afresh. */
  checkAgain: takes(
    is.withVariant({ ...answered, batchId: is.id, relist: z.boolean().optional() }),
  ).gives<CheckedFiles>(),
  /** `index` is the file's place in its batch. */
  openChecked: takes(
    is.withVariant({ ...answered, batchId: is.id, index: z.int().min(0) }),
  ).gives<OpenedFile>(),
  /** Answers once the file is no longer this `version`, and keeps Python ready until then. */
  awaitSave: takes(
    z.object({ batchId: is.id, index: z.int().min(0), version: z.string() }),
  ).gives<null>(),
  /** Saves them as a file for `mudlark check --answers`. */
  saveAnswers: takes(z.object({ answers })).gives<SavedAs>(),
}
