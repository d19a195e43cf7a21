// Checks what was handed in, whether it is a program or what one printed.
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import type { Kind, Variant } from '@shared/games'
import { say, t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import type { Answer, CheckedFile } from '@shared/model/checker'
import type { RunPython } from '@shared/model/python'
import { Refusal } from '@shared/model/result'
import type { Work } from '../../work'
import { checkAsAny, logicOf, seatsIn } from './checking'
import { printedLines, visibleLines } from './printed'
import { checkProgram } from './program'
import { isOtherProgram, type Submission } from './submissions'
import type { Disk } from './submissions/disk'
import { isPython, readProgram } from './submissions/modules'
import { checkWording } from './wording'

/** Each sandbox needs a core, and some hundreds of megabytes. */
const MOST_AT_ONCE = Math.min(4, availableParallelism())

export interface Checking {
  /** The games that a file may be of. */
  variants: Variant[]
  answers?: Answer[]
  disk: Disk
  runPython: RunPython
}

export type Row = CheckedFile & { kind?: Kind }

export function outputAt(disk: Disk, path: string): string {
  if (isOtherProgram(path)) throw new Refusal('bad-file', phrase('checkFiles.program'))
  return disk.text(path)
}

export async function programAt({ path, name }: Submission, checking: Checking) {
  const { kind, ...program } = await checkProgram(
    readProgram(checking.disk, path).program,
    checking,
    checking.runPython,
  )
  const functions = program.functions?.map(({ name, result }) => ({ name, result }))
  return { program, row: { name, ...program.logic, wording: null, functions, kind } satisfies Row }
}

export function unreadable(name: string, error: unknown): Row {
  if (!(error instanceof Refusal) || error.code === 'cancelled') throw error
  return { name, verdict: 'unreadable', problem: say(error.reason) }
}

async function rowFor(file: Submission, checking: Checking): Promise<Row> {
  const { path, name } = file
  try {
    if (isPython(path)) return (await programAt(file, checking)).row
    const texts = visibleLines(outputAt(checking.disk, path))
    const printed = printedLines(texts)
    const { variant, report } = checkAsAny(checking.variants, printed, checking.answers)
    const logic = logicOf(variant, printed, report)
    // The exercise's output is of no use for comparing with another game's.
    const wording = logic.otherGame
      ? 'unread'
      : checkWording({ ...variant, seats: seatsIn(logic) }, texts).wording.result
    return { name, ...logic, wording, kind: variant.kind }
  } catch (error) {
    return unreadable(name, error)
  }
}

/** If it is cancelled part of the way through, the rows that were done are kept. */
export async function rowsFor(files: Submission[], checking: Checking, work: Work): Promise<Row[]> {
  const rows = new Map<Submission, Row>()
  try {
    await pLimit(MOST_AT_ONCE).map(files, async (file) => {
      work.signal.throwIfAborted()
      if (work.isDue() || isPython(file.path))
        await work.report({ done: rows.size, total: files.length })
      rows.set(file, await rowFor(file, checking))
    })
  } catch (error) {
    if (!(error instanceof Refusal) || rows.size === 0) throw error
  }
  return files.map(
    (file) =>
      rows.get(file) ?? { name: file.name, verdict: 'stopped', problem: t('checkFiles.stopped') },
  )
}
