import type { Finding, LogicReport } from '@shared/check'
import type { Kind, Variant } from '@shared/games'
import { item } from '@shared/lists'
import { say } from '@shared/messages'
import { Refusal } from '@shared/result'
import { summaryOf } from '../checking'
import { checkLogic, type Reading } from '../logic'
import { readOutput } from '../outputFile'

/** What `--json` prints for a file. One that could not be read has no game, and one fault. */
export interface Entry extends Pick<
  LogicReport,
  'verdict' | 'faults' | 'doubts' | 'checks' | 'fits'
> {
  file: string
  game: Kind | null
}

const rulesMet = ({ checks }: Reading) => checks.filter(({ result }) => result !== 'unseen').length

/** Reads a file as each game until one is right, and believes the one that explains the most. */
function bestReading(file: string, variants: Variant[]) {
  const { lines } = readOutput(file)
  const readings: (Reading & { game: Kind })[] = []
  for (const variant of variants) {
    const reading = { ...checkLogic(variant, lines), game: variant.kind }
    if (reading.verdict === 'right') return reading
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
