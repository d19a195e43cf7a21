import type { CheckedFile, OpenedOutput } from '@shared/check'
import type { Variant } from '@shared/games'
import { say } from '@shared/messages'
import { Refusal } from '@shared/result'
import { checkOutput, checkProgram, checkWording, seatsIn, summaryOf } from './checking'
import { listOutputs, type Submission } from './folders'
import { checkLogic } from './logic'
import { readOutput } from './outputFile'

function checkFile(variant: Variant, { path, name }: Submission): CheckedFile {
  try {
    const { lines } = readOutput(path)
    const logic = checkLogic(variant, lines)
    const { wording } = checkWording(variant, seatsIn(logic), lines)
    return { name, ...summaryOf(logic), wording: wording.result }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { name, verdict: 'unreadable', problem: say(error.reason) }
  }
}

export const CHECK_JOBS = {
  checkProgram,
  checkOutput,
  listOutputs,

  checkFiles: ({ variant, files }: { variant: Variant; files: Submission[] }): CheckedFile[] =>
    files.map((file) => checkFile(variant, file)),

  openOutput({ path, name, ...request }: Variant & Submission & { seats?: number }): OpenedOutput {
    const { text } = readOutput(path)
    return { name, text, ...checkOutput({ ...request, text }) }
  },
}
