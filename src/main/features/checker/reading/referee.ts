import { item, range } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { castOf, type Span } from './cast'
import { endsAsTold, saysOver } from './ends'
import { bestOf, distinct, Findings } from './findings'
import { gamesOf, gapAfter, type Game, type Output } from './games'
import { repeatsOpening, type Line } from './lines'
import { checkOrder } from './rounds'
import { anyOf } from './vocabulary'

/** What a game's rules make of its turns, once they have been found. */
export interface Referee<Turn extends Span> {
  /** Where games end if the program keeps to the rules. */
  endsOf: (output: Output<Turn>) => number[]
  checkGame: (game: Game<Turn>, findings: Findings) => void
  /** Asks for the figures, if the output has too few to be called right. */
  checkProof: (findings: Findings) => void
}

const RIVALRY = anyOf(`
  wins winner won beats highest champion victory draw tie players player2 opponent computer`)
const RESULT = anyOf('wins(?!_points?) winner beats draw tie')
const UNNAMED_SEATS = range(3, 2)

function judged<Turn extends Span>(
  output: Output<Turn>,
  ends: number[],
  referee: Referee<Turn>,
  limit = Infinity,
) {
  const findings = new Findings(limit)
  for (const game of gamesOf(output, ends)) {
    checkOrder(game, findings)
    referee.checkGame(game, findings)
    if (findings.isBeaten) break
  }
  referee.checkProof(findings)
  return findings
}

const firstFaultIn = ({ faults }: Findings) =>
  faults.reduce((first, { line }) => Math.min(first, line ?? Infinity), Infinity)

/** Whether the turns keep to the rules past a line, when they are dealt round to several players. */
function fitsSeveral<Turn extends Span>(
  output: Output<Turn>,
  past: number,
  referee: Referee<Turn>,
) {
  return UNNAMED_SEATS.filter((seats) => output.turns.length % seats === 0).some((seats) => {
    const takers = output.turns.map(({ first }, turn) => ({ name: `${turn % seats}`, line: first }))
    const dealt = { ...output, cast: { ...output.cast, takers } }
    return firstFaultIn(judged(dealt, referee.endsOf(dealt), referee)) > past
  })
}

/** Several turns with no names may be several players', whom we have failed to tell apart. */
function judgedSolo<Turn extends Span>(
  output: Output<Turn>,
  ends: number[],
  referee: Referee<Turn>,
  limit: number,
): Findings {
  const findings = judged(output, ends, referee, limit)
  const [first, second] = output.turns
  const advice = phrase('check.doubt.noNames')
  // A lone turn has no winner: a second turn of one throw may have passed for its stuck dice.
  const result = second
    ? undefined
    : gapAfter(output, 0).find(({ wording }) => RESULT.test(wording))
  if (result) findings.doubt(result, 'noNames', advice)
  if (!first || !second || findings.isBeaten || findings.isShaky) return findings
  const isRepeat = repeatsOpening(output.lines, first.first)
  const rival = output.lines.find((line) => !isRepeat(line) && RIVALRY.test(line.wording))
  const fault = firstFaultIn(findings)
  const mayBeSeveral = () => rival ?? (fault < Infinity && fitsSeveral(output, fault, referee))
  // A fault in the first turn is one whoever took the second.
  if (Math.min(fault, findings.derailedAt) > first.last.number && mayBeSeveral())
    findings.distrust(rival ?? second.first, 'noNames', advice)
  else if (rival) findings.doubt(rival, 'noNames', advice)
  // With no winner to end it, a game that is too long looks like two.
  const untold = ends.find((end) => !saysOver(output, end - 1, ['']))
  if (untold)
    findings.doubt(item(output.turns, untold).first, 'newGame', phrase('check.doubt.newGame'))
  return findings
}

/** Finds who took the turns and where the games end, and holds each game to the rules. */
export function readGames<Turn extends Span>(
  lines: Line[],
  turns: Turn[],
  referee: Referee<Turn>,
  limit: number,
): Findings {
  const output = { lines, turns, cast: castOf(lines, turns) }
  const judge = output.cast.takers.length === 0 ? judgedSolo : judged
  const splits = distinct([endsAsTold(output), referee.endsOf(output)])
  return bestOf(splits, limit, (ends, toBeat) => judge(output, ends, referee, toBeat))
}
