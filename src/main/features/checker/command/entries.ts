import { GAMES, type Kind, type Variant } from '@shared/games'
import { item } from '@shared/lists'
import { say } from '@shared/messages'
import type { Finding, LogicReport } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import { summaryOf } from '../checking'
import { checkLogic, type Reading } from '../logic'
import { readOutput } from '../outputFile'
import type { Line } from '../pasted'

/** What `--json` prints for a file. One that could not be read has no game, and one fault. */
export interface Entry extends Pick<
  LogicReport,
  'verdict' | 'faults' | 'doubts' | 'checks' | 'fits'
> {
  file: string
  game: Kind | null
}

const rulesMet = ({ checks }: Reading) => checks.filter(({ result }) => result !== 'unseen').length

/** A line that offers all of a game's calls gives that game away. */
function likelihood({ kind }: Variant, lines: Line[]): number {
  const calls = GAMES[kind].guesses.map((call) => RegExp(`\\b${call}\\b`, 'i'))
  if (calls.length === 0) return 0
  return lines.some(({ text }) => calls.every((call) => call.test(text))) ? 1 : -1
}

/** Reads a file as the likeliest game first. If none is clear, believes the one that explains most. */
function bestReading(file: string, variants: Variant[]) {
  const { lines } = readOutput(file)
  const readings: (Reading & { game: Kind })[] = []
  for (const variant of variants.toSorted((a, b) => likelihood(b, lines) - likelihood(a, lines))) {
    const reading = { ...checkLogic(variant, lines), game: variant.kind }
    const isClear =
      reading.verdict === 'wrong' && reading.checks.some(({ result }) => result === 'kept')
    if (reading.verdict === 'right' || isClear) return reading
    readings.push(reading)
  }
  return item(
    readings.sort((a, b) => rulesMet(b) - rulesMet(a) || b.read.length - a.read.length),
    0,
  )
}

export function entryFor(file: string, variants: Variant[]): Entry {
  try {
    const reading = bestReading(file, variants)
    return { file, ...summaryOf(reading), game: reading.game }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const why: Finding = { line: null, code: 'unreadable', message: say(error.reason) }
    return {
      file,
      verdict: 'unclear',
      faults: [why],
      doubts: [],
      checks: [],
      fits: null,
      game: null,
    }
  }
}
