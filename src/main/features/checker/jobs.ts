import { variantOf } from '@shared/games'
import { say } from '@shared/messages'
import type { CheckedFile, OpenedFile } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import type { Work } from '../../work'
import { check } from './check'
import { checkOutput, logicOf, seatsIn, type Asked } from './checking'
import { listOutputs, type Submission } from './folders'
import { readOutput } from './outputFile'
import { printedLines, visibleLines } from './printed'
import { checkWording } from './wording'

function unreadable(name: string, error: unknown): CheckedFile {
  if (!(error instanceof Refusal)) throw error
  return { name, verdict: 'unreadable', problem: say(error.reason) }
}

function checkFile(asked: Asked, { path, name }: Submission): CheckedFile {
  try {
    const [variant, texts] = [variantOf(asked), visibleLines(readOutput(path))]
    const printed = printedLines(texts)
    const logic = logicOf(variant, printed, check(variant, printed, asked.answers))
    const { wording } = checkWording({ ...variant, seats: seatsIn(logic) }, texts)
    return { name, ...logic, wording: wording.result }
  } catch (error) {
    return unreadable(name, error)
  }
}

async function checkFiles(
  { files, ...asked }: Asked & { files: Submission[] },
  work: Work,
): Promise<CheckedFile[]> {
  const checked: CheckedFile[] = []
  for (const file of files) {
    if (work.isDue()) await work.report({ done: checked.length, total: files.length })
    checked.push(checkFile(asked, file))
  }
  return checked
}

function openFile({ path, name, ...asked }: Asked & Submission): OpenedFile {
  try {
    const output = checkOutput({ ...asked, text: readOutput(path) })
    return { row: { name, ...output.logic, wording: output.wording.result }, output }
  } catch (error) {
    return { row: unreadable(name, error), output: null }
  }
}

export const CHECKER_JOBS = { checkOutput, listOutputs, checkFiles, openFile }
