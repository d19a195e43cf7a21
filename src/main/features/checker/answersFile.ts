// The file in which the app saves a user's answers, for `mudlark check --answers`.
import * as z from 'zod'
import { phrase } from '@shared/messages/phrase'
import { answers, type Answer } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import { Disk } from './submissions/disk'

const HEADING = { format: 'mudlark-answers', version: 1 } as const

const file = z.object({
  format: z.literal(HEADING.format),
  version: z.literal(HEADING.version),
  answers,
})

export const answersAsText = (answers: Answer[]): string =>
  `${JSON.stringify({ ...HEADING, answers }, null, 2)}\n`

export function readAnswers(path: string): Answer[] {
  const text = new Disk().text(path)
  try {
    return file.parse(JSON.parse(text)).answers
  } catch {
    throw new Refusal('bad-file', phrase('checkFiles.notAnswers'))
  }
}
