import type { MudRules } from '@shared/games/mud'
import { item, sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { highestSeats } from '../../engine/mode'
import { judge } from '../../engine/mud/rules'
import type { Reader } from '../reader'
import { audit } from '../reading/audit'
import { castOf } from '../reading/cast'
import { columnsOf } from '../reading/columns'
import { bestOf, Findings } from '../reading/findings'
import {
  checkOrder,
  doubtSolitude,
  endsAsTold,
  endsBy,
  endsRound,
  gamesOf,
  type Game,
  type Output,
} from '../reading/games'
import type { Line } from '../reading/lines'
import { checkResult, claimsIn } from '../reading/result'
import { detailsOf, excusesOf, isLabelled } from './details'
import { figuresOf } from './figures'
import { tallying } from './ledger'
import { checkLength } from './length'
import { otherRules } from './otherRules'
import { throwsIn } from './throws'
import { checkTurns, hidesThrows, turnsOf, type Turn } from './turns'

function checkGame(game: Game<Turn>, rules: MudRules, findings: Findings): void {
  const { seats, turns } = game
  checkOrder(game, findings)
  checkTurns(game, rules, findings)
  const slots = turns.flatMap(({ throws }) => throws.map(({ slot }) => slot))
  const ledger = {
    ...tallying(game, rules),
    figures: figuresOf(rules, seats, turns.length <= seats.length),
    details: detailsOf(rules, seats.length),
    excuses: excusesOf(),
    isLabelled,
    phaseOf: ({ endsTurn }: { endsTurn: boolean }) => endsTurn,
  }
  const states = audit(ledger, columnsOf(game, slots, new Set(slots)), findings)
  if (!checkLength(game, rules, states, findings) || seats.length < 2) return
  const winners = highestSeats(item(states, -1).totals).map((seat) => item(seats, seat))
  checkResult(game, claimsIn(game.closing, game), winners, findings)
}

/** Where games end if the program keeps to the rules. */
function endsByRules(output: Output<Turn>, rules: MudRules): number[] {
  const scores = output.turns.map(({ throws }) =>
    sum(throws.flatMap(({ faces }) => judge(rules, faces).scoring)),
  )
  let totals: number[] = []
  return endsBy(output, (turn, game) => {
    const { seats, from } = game
    if (turn === from) totals = []
    const seat = seats.indexOf(output.cast.takers[turn]?.name ?? '')
    totals[seat] = (totals[seat] ?? 0) + item(scores, turn)
    const isLast =
      rules.target === undefined
        ? turn + 1 - from >= rules.turns * seats.length
        : Math.max(...totals) >= rules.target
    return isLast && endsRound(output, turn, game)
  })
}

function readTurns(lines: Line[], turns: Turn[], rules: MudRules): Findings {
  if (turns.length === 0 || hidesThrows(turns, rules)) {
    const findings = new Findings()
    findings.doubt(turns[0]?.first ?? null, 'noThrows', phrase('mud.check.noThrows', rules), true)
    findings.misfits = lines.length
    return findings
  }
  const output = { lines, turns, cast: castOf(lines, turns) }
  const isSolo = output.cast.takers.length === 0
  const splits = [endsAsTold(output), endsByRules(output, rules)]
  return bestOf([...new Map(splits.map((ends) => [String(ends), ends])).values()], (ends) => {
    const findings = new Findings()
    for (const game of gamesOf(output, ends)) checkGame(game, rules, findings)
    const { seen, faults } = findings
    // A total that is only ever one turn's score may have been meant as one, or not.
    const isAddedUp =
      seen.has('standing') ||
      (!seen.has('totalIsTurn') && (seen.has('figures') || seen.has('gains')))
    if (!isAddedUp && faults.length === 0)
      findings.doubt(null, 'noScores', phrase('mud.check.noScores'))
    if (isSolo) doubtSolitude(output, ends, findings)
    return findings
  })
}

export const mud: Reader<'mud'> = {
  rules: ['dice', 'scoring', 'turnEnd', 'totals', 'order', 'length', 'winner'].map((code) => ({
    code,
    name: phrase('mud.check.rule', { code }),
  })),
  longestThrow: ({ dice }) => dice,
  read: (lines, rules) =>
    bestOf(throwsIn(lines, rules), (throws) => readTurns(lines, turnsOf(throws), rules)),
  otherRules,
}
