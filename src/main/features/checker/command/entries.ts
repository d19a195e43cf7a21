import type { Kind } from '@shared/games'
import type { FunctionResult, LogicReport } from '@shared/model/checker'
import type { Row } from '../files'

/** What `--json` prints for a file. One that could not be read has no game, and one fault. */
export interface Entry extends Pick<
  LogicReport,
  'verdict' | 'faults' | 'questions' | 'doubts' | 'remarks' | 'checks' | 'fits'
> {
  file: string
  game: Kind | null
  functions?: FunctionResult[]
}

export function entryOf(file: string, row: Row): Entry {
  if ('problem' in row) {
    const faults = [{ line: null, code: 'unreadable', message: row.problem }]
    return {
      file,
      verdict: 'unclear',
      faults,
      doubts: [],
      questions: [],
      remarks: [],
      checks: [],
      fits: null,
      game: null,
    }
  }
  const { verdict, faults, questions, doubts, remarks, checks, fits, functions, kind = null } = row
  const asked = questions.map(({ line, code, message }) => ({ line, code, message }))
  return {
    file,
    verdict,
    faults,
    doubts: [...asked, ...doubts],
    questions,
    remarks,
    checks,
    fits,
    game: kind,
    functions,
  }
}
