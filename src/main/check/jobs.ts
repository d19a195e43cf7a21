import type { CheckedFile, OpenedOutput } from '@shared/check'
import { REPORT_EVERY, type Report } from '@shared/events'
import type { Variant } from '@shared/games'
import { say } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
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

async function checkFiles(
  { variant, files }: { variant: Variant; files: Submission[] },
  report: Report,
): Promise<CheckedFile[]> {
  const checked: CheckedFile[] = []
  let reported = -Infinity
  for (const file of files) {
    if (performance.now() - reported > REPORT_EVERY) {
      if (!(await report({ type: 'checking', done: checked.length, total: files.length })))
        throw new Refusal('cancelled', phrase('checkFiles.overtaken'))
      reported = performance.now()
    }
    checked.push(checkFile(variant, file))
  }
  return checked
}

export const CHECK_JOBS = {
  checkProgram,
  checkOutput,
  listOutputs,
  checkFiles,

  openOutput({ path, name, ...request }: Variant & Submission & { seats?: number }): OpenedOutput {
    const { text } = readOutput(path)
    return { name, text, ...checkOutput({ ...request, text }) }
  },
}
