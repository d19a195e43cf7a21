import type { MudRules } from '@shared/games/mud'
import { sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { Reader } from '../reader'
import { audit } from '../reading/audit'
import { columnsOf } from '../reading/columns'
import { endsByScores } from '../reading/ends'
import { bestOf, nothingIn } from '../reading/findings'
import type { Game } from '../reading/games'
import type { Ledger } from '../reading/ledger'
import { readGames, type Referee } from '../reading/referee'
import { detailsOf } from './details'
import { excusesOf, LAPSES } from './excuses'
import { figuresOf } from './figures'
import { checkFinish } from './finish'
import { isLabelled } from './labels'
import { otherRules } from './otherRules'
import { throwsIn } from './styles'
import { gainOf, tallying, type Tally } from './tally'
import { isAddedUp, showsSum } from './totals'
import { checkTurns, hidesThrows, turnsIn, type Turn } from './turns'

const MOST_READINGS = 4

const ledgerOf = (game: Game<Turn>, rules: MudRules): Ledger<Tally> => ({
  ...tallying(game, rules),
  seats: game.seats.length,
  figures: figuresOf(game.seats, game.turns.length <= game.seats.length),
  details: detailsOf(rules, game.seats.length),
  excuses: excusesOf(game),
  lapses: LAPSES,
  isLabelled,
  phaseOf: ({ endsTurn }) => endsTurn,
})

const refereeOf = (rules: MudRules): Referee<Turn> => ({
  endsOf: (output) =>
    endsByScores(
      output,
      (total, { throws }) => total + sum(throws.map((thrown) => gainOf(thrown, rules))),
      (best, rounds) => (rules.target === undefined ? rounds >= rules.turns : best >= rules.target),
    ),

  checkGame(game, findings) {
    checkTurns(game, rules, findings)
    const dice = game.turns.flatMap(({ throws }) => throws.map(({ slot }) => slot))
    const columns = columnsOf(game, dice)
    const tallies = audit(ledgerOf(game, rules), columns, findings)
    if (showsSum(columns, tallies)) findings.see('sum')
    checkFinish(game, rules, tallies, findings)
  },

  checkProof(findings) {
    // A program that miscounts its dice still scores those it shows, unless they were misread.
    if (findings.derailedAt < Infinity && findings.oddities > 0)
      findings.distrust(null, 'noThrows', phrase('mud.check.noThrows', rules))
    if (!isAddedUp(findings.seen) && findings.faults.length === 0)
      findings.doubt(null, 'noScores', phrase('mud.check.noScores'))
  },
})

export const mud: Reader<'mud'> = {
  rules: ['dice', 'scoring', 'turnEnd', 'totals', 'order', 'length', 'winner'].map((code) => ({
    code,
    name: phrase('mud.check.rule', { code }),
  })),
  longestThrow: ({ dice }) => dice,
  read: (lines, rules, limit) =>
    bestOf(throwsIn(lines, rules).flatMap(turnsIn).take(MOST_READINGS), limit, (turns, toBeat) =>
      turns.length === 0 || hidesThrows(turns, rules)
        ? nothingIn(lines, turns[0]?.first ?? null, phrase('mud.check.noThrows', rules))
        : readGames(lines, turns, refereeOf(rules), toBeat),
    ),
  otherRules,
}
