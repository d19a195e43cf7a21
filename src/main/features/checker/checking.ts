import type { Request } from '@shared/bridge'
import { variantOf, type Variant } from '@shared/games'
import { say } from '@shared/messages'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Finding, LogicReport, OutputCheck, Wording } from '@shared/model/checker'
import { SEATS } from '@shared/model/game'
import { Refusal } from '@shared/model/result'
import { compareWithExercise } from './exercise'
import { checkLogic, type Reading } from './logic'
import { marksOf } from './marks'
import { linesOf, type Line } from './pasted'
import { untriedIn } from './untried'

const inWords = <T extends Pick<Finding<Phrase>, 'message'>>(findings: T[]) =>
  findings.map((finding) => ({ ...finding, message: say(finding.message) }))

/** All that a row of the grid shows. */
export const summaryOf = ({ verdict, faults, doubts, checks, fits }: Reading) => ({
  verdict,
  faults: inWords(faults),
  doubts: inWords(doubts),
  checks: checks.map((check) => ({ ...check, name: say(check.name) })),
  fits,
})

export const seatsIn = ({ players }: Reading): number =>
  Math.min(Math.max(players.length, SEATS.min), SEATS.max)

function reportOf(variant: Variant, reading: Reading, seats: number): LogicReport {
  const { exercised, read, players, games } = reading
  const table = { seats, isSolo: players.length < 2 }
  return {
    ...summaryOf(reading),
    read: read.map(({ line, notes }) => ({ line, notes: notes.map(say) })),
    players,
    games,
    untried: exercised ? inWords(untriedIn(variant, exercised, table)) : [],
  }
}

export function checkWording(
  variant: Variant,
  seats: number,
  lines: Line[],
): Omit<OutputCheck, 'logic'> {
  try {
    const { source, difference, ...exercise } = compareWithExercise({ ...variant, seats }, lines)
    const wording: Wording = difference
      ? {
          result: 'differs',
          ...difference,
          marks: marksOf(difference.found ?? '', difference.expected ?? ''),
        }
      : { result: source === 'inputs' ? 'inputs' : 'same' }
    return { wording, exercise }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { wording: { result: 'unread', message: say(error.reason) }, exercise: null }
  }
}

function pastedLines(text: string): Line[] {
  const lines = linesOf(text)
  if (lines.length === 0) throw new Refusal('bad-request', phrase('paste.empty'))
  return lines
}

export function checkOutput({ text, seats, ...request }: Request<'checkOutput'>): OutputCheck {
  const [variant, lines] = [variantOf(request), pastedLines(text)]
  const reading = checkLogic(variant, lines)
  seats ??= seatsIn(reading)
  return { logic: reportOf(variant, reading, seats), ...checkWording(variant, seats, lines) }
}
