import { variantOf } from '@shared/games'
import type { CheckedFile, OpenedFile, ProgramCheck } from '@shared/model/checker'
import { lost } from '@shared/model/python'
import type { Work } from '../../work'
import { checkOutput, type Asked } from './checking'
import { outputAt, programAt, rowsFor, unreadable, type Checking } from './files'
import { checkProgram } from './program'
import { listSubmissions, type Submission } from './submissions'
import { Disk } from './submissions/disk'
import { asSource, isPython } from './submissions/modules'

const checkingFor = (
  asked: Asked,
  { runPython = () => Promise.resolve(lost('crash')) }: Work,
): Checking => ({
  variants: [variantOf(asked)],
  answers: asked.answers,
  disk: new Disk(),
  runPython,
})

async function openFile(
  request: Asked & Submission,
  work: Work,
): Promise<Omit<OpenedFile, 'version'>> {
  const { path, name } = request
  const checking = checkingFor(request, work)
  try {
    if (isPython(path)) return await programAt(request, checking)
    const output = checkOutput({ ...request, text: outputAt(checking.disk, path) })
    return { row: { name, ...output.logic, wording: output.wording.result }, output }
  } catch (error) {
    return { row: unreadable(name, error) }
  }
}

export const CHECKER_JOBS = {
  checkOutput,
  openFile,
  listSubmissions: (paths: string[]) => listSubmissions(paths),

  checkFiles: (request: Asked & { files: Submission[] }, work: Work): Promise<CheckedFile[]> =>
    rowsFor(request.files, checkingFor(request, work), work),

  checkProgram(request: Asked & { text: string }, work: Work): Promise<ProgramCheck> {
    const checking = checkingFor(request, work)
    const program = { source: asSource(request.text), modules: {} }
    return checkProgram(program, checking, checking.runPython)
  },
}
