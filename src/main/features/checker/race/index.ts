import { RACE_LIMITS, type RaceRules } from '@shared/games/race'
import { phrase } from '@shared/messages/phrase'
import type { Reader } from '../reader'
import { audit } from '../reading/audit'
import { columnsOf } from '../reading/columns'
import { endsByScores } from '../reading/ends'
import { bestOf, nothingIn } from '../reading/findings'
import { isWithin, type Line } from '../reading/lines'
import { readGames, type Referee } from '../reading/referee'
import { checkChances } from './chances'
import { diceOf, isStoppedAtStart, spaceAfter } from './field'
import { checkFinish } from './finish'
import { ledgerOf } from './ledger'
import { rollsIn } from './rolls'
import { strayDieIn } from './strays'
import { faceOf, turnsIn, type Turn } from './turns'

const FINISHES = ['first', 'furthest'] as const
const OPENING_LINES = 5

const refereeOf = (rules: RaceRules): Referee<Turn> => ({
  endsOf: (output) => endsByScores(output, spaceAfter, (best) => best >= rules.spaces),

  checkGame(game, findings) {
    checkChances(game, findings)
    const fields = audit(ledgerOf(game, rules), columnsOf(game, diceOf(game)), findings)
    if (fields.some(isStoppedAtStart)) findings.see('start')
    checkFinish(game, rules, fields, findings)
    const stray = findings.faults.length > 0 && strayDieIn(game)
    if (stray)
      findings.distrust(
        stray.line,
        'unknownNumber',
        phrase('check.doubt.number', { number: String(faceOf(stray)) }),
      )
  },

  checkProof(findings) {
    const { seen, oddities, throws, doubts } = findings
    const advice = phrase('race.check.noSpaces')
    // With no calls, only spaces that follow from them show that the numbers are a race's dice.
    const isFollowed =
      seen.has('figures') &&
      doubts.every(({ code }) => code === 'noCall') &&
      oddities <= throws.length / 3
    if (!seen.has('chance') && !isFollowed) findings.distrust(null, 'noScores', advice)
    else if (!seen.has('figures')) findings.doubt(null, 'noScores', advice)
  },
})

/** Either finish, on this track or one whose length the opening may give. */
function otherRules(lines: Line[], rules: RaceRules): RaceRules[] {
  const told = lines
    .slice(0, OPENING_LINES)
    .flatMap(({ slots }) => slots.map(faceOf))
    .filter((value) => isWithin(value, RACE_LIMITS.spaces))
  return [rules.spaces, ...told.slice(0, 2)].flatMap((spaces) =>
    FINISHES.map((finish) => ({ spaces, finish })),
  )
}

export const race: Reader<'race'> = {
  rules: ['move', 'chance', 'call', 'start', 'order', 'finish', 'winner'].map((code) => ({
    code,
    name: phrase('race.check.rule', { code }),
  })),
  longestThrow: () => 1,
  read: (lines, rules, limit) =>
    bestOf(rollsIn(lines), limit, (rolls, toBeat) => {
      const turns = turnsIn(lines, rolls)
      return turns.length < 2
        ? nothingIn(lines, null, phrase('race.check.noRolls'))
        : readGames(lines, turns, refereeOf(rules), toBeat)
    }),
  otherRules,
}
