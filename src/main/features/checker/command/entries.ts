import type { Kind, Variant } from '@shared/games'
import { item } from '@shared/lists'
import { say } from '@shared/messages'
import type { Answer, LogicReport } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import { gameShownBy } from '../alternatives'
import { check } from '../check'
import { logicOf } from '../checking'
import { readOutput } from '../outputFile'
import { printedLines, visibleLines, type PrintedLine } from '../printed'

/** What `--json` prints for a file. One that could not be read has no game, and one fault. */
export interface Entry extends Pick<
  LogicReport,
  'verdict' | 'faults' | 'questions' | 'doubts' | 'remarks' | 'checks' | 'fits'
> {
  file: string
  game: Kind | null
}

/** Reads an output as the game that it shows, or else as the one that makes most of it. */
function bestReading(printed: PrintedLine[], variants: Variant[], answers: Answer[]) {
  const shown = gameShownBy(printed)
  const readings = []
  for (const variant of variants.toSorted(
    (a, b) => Number(b.kind === shown) - Number(a.kind === shown),
  )) {
    const report = check(variant, printed, answers)
    if (report.legend.isSure || variant.kind === shown) return { variant, report }
    readings.push({ variant, report })
  }
  return item(
    readings.sort((a, b) => b.report.games - a.report.games),
    0,
  )
}

export function entryFor(file: string, variants: Variant[], answers: Answer[]): Entry {
  try {
    const printed = printedLines(visibleLines(readOutput(file)))
    const { variant, report } = bestReading(printed, variants, answers)
    const { verdict, faults, questions, doubts, remarks, checks, fits } = logicOf(
      variant,
      printed,
      report,
    )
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
      game: variant.kind,
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const faults = [{ line: null, code: 'unreadable', message: say(error.reason) }]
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
}
