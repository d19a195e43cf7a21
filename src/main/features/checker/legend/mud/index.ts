import type { MudRules } from '@shared/games/mud'
import { item, sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { Deviation } from '../../judge/game'
import { mudReferee, type MudRoll, type MudTurn } from '../../judge/mud'
import type { Reader } from '../reader'
import { isScore, MEANINGS } from './meanings'
import { otherRules } from './otherRules'
import { certaintyOf, findTurns } from './turns'

type Mistake = Deviation<MudTurn, MudRules>

const mistake = (cause: string, code: string, changes: Mistake['changes']): Mistake => ({
  code,
  message: phrase('mud.check.cause', { cause }),
  changes,
})

/** `scoring` has the dice that score by the rules. */
const scoring = (
  cause: string,
  points: (roll: MudRoll, scoring: number[], stuckFaces: number[]) => number,
) =>
  mistake(cause, 'scoring', {
    gain(turn, index, rules) {
      const roll = item(turn.rolls, index)
      return points(
        roll,
        mudReferee.arithmetic.gain(turn, index, rules) > 0 ? roll.free : [],
        rules.stuckFaces,
      )
    },
  })

/** A roll is taken to be spoilt only when it has all of some faces. */
const spoiltBy = (needed: (stuckFaces: number[]) => number[]) =>
  scoring('missesStuck', ({ faces }, _, stuckFaces) =>
    needed(stuckFaces).every((face) => faces.includes(face)) ? 0 : sum(faces),
  )

/** Each player's total may have a line of code to itself. */
const replacingTotalOf = (whose: number) =>
  mistake('replacesTotal', 'totals', {
    total: (banked, score, seat) => score + (seat === whose ? 0 : banked),
  })

const MISTAKES: Record<string, Mistake> = {
  scoresSpoiltRoll: scoring('scoresSpoilt', ({ free }) => sum(free)),
  spoilsGentleRoll: scoring('spoilsGentle', ({ free, stuck }) => (stuck[0] ? 0 : sum(free))),
  scoresStuckDice: scoring('scoresStuck', ({ faces }) => sum(faces)),
  scoresDiceAside: scoring('scoresStuck', ({ aside }, dice) =>
    dice[0] ? sum([...dice, ...aside]) : 0,
  ),
  needsEveryStuckFace: spoiltBy((stuckFaces) => stuckFaces),
  looksForFirstFaceOnly: spoiltBy((stuckFaces) => stuckFaces.slice(0, 1)),
  looksForLastFaceOnly: spoiltBy((stuckFaces) => stuckFaces.slice(-1)),
  dropsFirstDie: scoring('dropsDie', (_, dice) => sum(dice.slice(1))),
  dropsLastDie: scoring('dropsDie', (_, dice) => sum(dice.slice(0, -1))),
  countsDice: scoring('countsDice', (_, dice) => dice.length),
  neverAdds: mistake('neverAdds', 'totals', { total: (banked) => banked }),
  neverScores: scoring('neverScores', () => 0),
  replacesTotal: mistake('replacesTotal', 'totals', { total: (_, score) => score }),
  replacesFirstTotal: replacingTotalOf(0),
  replacesSecondTotal: replacingTotalOf(1),
  replacesTurnScore: mistake('replacesScore', 'totals', { afterRoll: (_, gain) => gain }),
  keepsLastScoringRoll: mistake('replacesScore', 'totals', {
    afterRoll: (score, gain) => gain || score,
  }),
  losesPoints: mistake('losesPoints', 'totals', {
    afterRoll: (score, gain, { stuck }) => (stuck[0] ? 0 : score + gain),
  }),
  keepsLastTurn: mistake('noReset', 'totals', {
    startOfTurn: ({ turnScores, seat }) => item(turnScores, seat),
  }),
  keepsOwnLastTurn: mistake('noReset', 'totals', {
    startOfTurn: ({ turnScores }, seat) => item(turnScores, seat),
  }),
}

export const mud: Reader<MudTurn, MudRules> = {
  referee: mudReferee,
  roles: ['roll', 'otherDice', 'rollScore', 'turnScore', 'total', 'nothing'],
  diceInRoll: ({ dice }) => dice,
  findTurns,
  certaintyOf,
  isScore,
  meanings: MEANINGS,
  choices: {},
  mistakes: MISTAKES,
  otherRules,
  isPlainlyIn: (texts) =>
    texts.filter((text) => /\b(stuck|mud)\b|\b[1-6](\W{1,4}[1-6]\b){3}/i.test(text)).length > 1,
}
