import type { Variant } from '@shared/games'
import { say } from '@shared/messages'
import type { CheckedFile, OpenedOutput } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import type { Work } from '../../work'
import { checkOutput, checkWording, seatsIn, summaryOf } from './checking'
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

async function checkFiles(
  { variant, files }: { variant: Variant; files: Submission[] },
  work: Work,
): Promise<CheckedFile[]> {
  const checked: CheckedFile[] = []
  for (const file of files) {
    if (work.isDue()) await work.report({ done: checked.length, total: files.length })
    checked.push(checkFile(variant, file))
  }
  return checked
}

export const CHECKER_JOBS = {
  checkOutput,
  listOutputs,
  checkFiles,

  openOutput({ path, name, ...request }: Variant & Submission): OpenedOutput {
    const { text } = readOutput(path)
    return { name, text, ...checkOutput({ ...request, text }) }
  },
}
