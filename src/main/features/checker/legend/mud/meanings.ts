import type { MudRules } from '@shared/games/mud'
import { item, range, sum } from '@shared/lists'
import { firstWords, lastWords, valueOf } from '../../fields/line'
import { mudReferee, type MudMoment, type MudTurn } from '../../judge/mud'
import { isOwned, says, type Column } from '../columns'
import type { Meaning } from '../reader'
import { standings } from '../standings'
import { COUNTER, GAME_ENDS } from '../words'
import { ECHOES } from './rolls'
import * as words from './words'

type MudMeaning = Meaning<MudTurn, MudRules>

/** Goes by the nearest telling word: "All dice stuck, score 4" is a score, and "Total dice 4" is not. */
export function isScore({ field: { label, unit, isAttached } }: Column): boolean {
  const [before, after] = [lastWords(label, 5), firstWords(unit, 3)]
  if (words.HYPOTHETICAL.test(`${before} ${after}`)) return false
  if (words.OF_THE_ROLL.test(before) && !unit) return true
  if (words.POINTS.test(after))
    return !words.NO_SCORE.test(lastWords(label, 1)) || after.startsWith('p')
  if (words.SCORE.test(after) || words.NO_SCORE.test(firstWords(after, 1))) return false
  if (isAttached && COUNTER.test(label) && !/(this \w+|(score|total) of)$/.test(label)) return false
  return words.SCORE.test(before.split(words.NO_SCORE).at(-1) ?? '')
}

const isPlain = (column: Column) => !isScore(column)
const hasOneRound = ({ sightings }: Column) =>
  sightings.every(({ when: { game } }) => game.turns.length <= game.seats.length)
const isMidTurn = ({ sightings }: Column) => sightings.some(({ when }) => !when.endsTurn)
const goesOn = ({ closes }: Column) => !closes

/** A column that closes the game for several players, or says that it is final, is of totals. */
const isFinal = ({ closes, sightings, field, words: said }: Column) =>
  closes &&
  // A row of a score card has each turn's score before its total.
  !/^(then|and)?$/.test(field.line.fields[field.index + 1]?.label ?? '#') &&
  !words.OF_THE_TURN.test(said) &&
  (new Set(sightings.map(({ owner }) => owner)).size > 1 ||
    /final|total/.test(said) ||
    GAME_ENDS.test(field.line.wording))

const isOfGame = (column: Column) =>
  isFinal(column) ||
  says(words.OF_THE_GAME)(column) ||
  (isOwned(column) && says(words.TOTAL)(column) && !says(words.ABOUT_A_TURN)(column))

const isOfTurn = (column: Column) =>
  !isOfGame(column) &&
  !says(words.AT_ITS_END)(column) &&
  (says(words.OF_THE_TURN)(column) ||
    (!says(words.TOTAL)(column) &&
      (says(words.ABOUT_A_TURN)(column) || says(words.GAINING)(column))))

const isOfRoll = (column: Column) =>
  says(words.OF_THE_ROLL)(column) ||
  ((says(words.GAINING)(column) || words.GAIN_SIGN.test(column.field.line.text)) &&
    ![words.RUNNING, words.TOTAL, words.ABOUT_A_TURN].some((pattern) => says(pattern)(column)) &&
    isMidTurn(column))

const isSoFar = (column: Column) => words.SO_FAR.test(column.words) && isMidTurn(column)

const rollScore: MudMeaning = {
  role: 'rollScore',
  expect: ({ gain, seat }, whose) => (whose === seat ? gain : undefined),
  suits: goesOn,
  proves: ['scoring'],
}
const turnScore: MudMeaning = {
  role: 'turnScore',
  expect: ({ turnScores }, seat) => turnScores[seat],
  proves: ['scoring'],
}
const bankedBy = ({ totals, banked, seat }: MudMoment, whose: number) =>
  whose === seat ? banked : totals[whose]

/** It may be a step on the way to a score, as in "30 + 12 = 42". */
const isWorking = (column: Column) => !column.isAlone || column.opens || says(words.EARLIER)(column)

/** A total that is the last word on each turn, and leaves that turn out, is out of date. */
const sumsUpTurn = (column: Column) =>
  !column.opens &&
  !says(words.EARLIER)(column) &&
  column.sightings.every(({ field, when }) => when.endsTurn && field === field.line.fields.at(-1))

const detail = (expect: MudMeaning['expect']): MudMeaning => ({
  role: 'nothing',
  expect,
  sounds: isPlain,
})
const excuse = (
  role: MudMeaning['role'],
  expect: MudMeaning['expect'],
  suits?: MudMeaning['suits'],
): MudMeaning => ({
  role,
  expect,
  suits,
  isWeak: true,
})
const diceIn = ({ roll }: MudMoment, echo: keyof typeof ECHOES) =>
  (roll && ECHOES[echo]?.(roll)) ?? []
const diceAgain = (echo: string): MudMeaning => ({
  role: 'otherDice',
  expect: (moment) => diceIn(moment, echo),
  sounds: (column) =>
    isPlain(column) || column.sightings.some(({ field }) => field.values.length > 1),
})
const countOf = (echo: string) => detail((moment) => diceIn(moment, echo).length)
/** A program that frees the wrong dice counts them wrongly too, so this goes by its next roll. */
const diceLeft = ({ turn, roll, rollNumber }: MudMoment) =>
  (turn?.rolls[rollNumber]?.faces ?? roll?.free)?.length

/** A table between turns may have each round's number, each turn's score and the totals. */
function isOnScoreCard({ game: { turns, seats }, rules, totals }: MudMoment) {
  const scoreOf = (turn: MudTurn) =>
    sum(turn.rolls.map((_, nth) => mudReferee.arithmetic.gain(turn, nth, rules)))
  const card = new Set([
    ...turns.map(scoreOf),
    ...totals,
    ...range(Math.ceil(turns.length / seats.length), 1),
  ])
  return (value: number) => card.has(value)
}

export const MEANINGS: Record<string, MudMeaning> = {
  rollScore: {
    ...rollScore,
    sounds: isOfRoll,
    isNamed: (column) =>
      isOfRoll(column) && (says(words.OF_THE_ROLL)(column) || says(words.GAINING)(column)),
  },
  turnScore: {
    ...turnScore,
    // In a game of one round it is the total too, which proves more.
    sounds: (column) => (isOfTurn(column) || isSoFar(column)) && !hasOneRound(column),
    isNamed: (column) =>
      !isOfGame(column) &&
      !says(words.AT_ITS_END)(column) &&
      (says(words.OF_THE_TURN)(column) || says(words.RUNNING)(column)),
  },
  total: {
    role: 'total',
    expect: ({ totals }, seat) => totals[seat],
    sounds: (column) =>
      !words.OF_THE_ROLL.test(column.field.label) &&
      (!says(words.OF_THE_TURN)(column) || says(words.AT_ITS_END)(column) || hasOneRound(column)),
    isNamed: isOfGame,
    proves: ['scoring', 'totals'],
  },

  noPoints: {
    role: 'rollScore',
    expect: ({ gain }) => (gain === 0 ? 0 : undefined),
    sounds: ({ field }) =>
      /^p(oin)?ts?$/.test(field.unit) &&
      !words.SCORE.test(field.label) &&
      !/\bha(s|ve)$/.test(field.label),
  },
  rollAgain: diceAgain('rolled'),
  freeDice: {
    ...diceAgain('free'),
    // A program that frees the wrong dice shows those, and goes on to roll as many.
    expect: (moment, _, { values }) =>
      values.length === diceLeft(moment) &&
      values.every((face) => moment.roll?.faces.includes(face))
        ? values
        : diceIn(moment, 'free'),
  },
  diceAside: diceAgain('aside'),
  newlyStuckDice: diceAgain('stuck'),
  allDice: diceAgain('all'),
  stuckFace: {
    ...detail(({ roll, rules }, _, field) =>
      roll?.stuck.includes(valueOf(field)) ? field.values : rules.stuckFaces,
    ),
    role: 'otherDice',
  },
  placesOfDice: {
    ...detail(({ rules }, _, { values }) =>
      values.every((place, at) => place <= rules.dice && place > (values[at - 1] ?? -1))
        ? values
        : undefined,
    ),
    suits: ({ sightings }) =>
      sightings.some(({ field }) => field.values.length > 1) && sightings.length > 2,
  },
  countRolled: countOf('rolled'),
  countFree: detail(diceLeft),
  countAside: countOf('aside'),
  countNewlyStuck: countOf('stuck'),
  countToRoll: detail((moment) => (moment.endsTurn ? moment.rules.dice : diceLeft(moment))),
  rollCount: detail(({ rollNumber }) => rollNumber),
  ...standings<MudTurn, MudRules>(({ target }) => target ?? NaN, isPlain),

  looselyNamedRollScore: {
    ...rollScore,
    suits: (column) => goesOn(column) && !sumsUpTurn(column),
    isWeak: true,
  },
  looselyNamedTurnScore: { ...turnScore, isWeak: true },
  scoreCard: {
    ...excuse('nothing', (moment, _, { values }) =>
      values.every(isOnScoreCard(moment)) ? values : undefined,
    ),
    suits: (column) =>
      !isMidTurn(column) && !isScore(column) && (!column.isAlone || column.field.values.length > 1),
  },
  sumOfFaces: excuse('nothing', (moment) => sum(diceIn(moment, 'rolled'))),
  sumOfFreeFaces: excuse('nothing', (moment) => sum(diceIn(moment, 'free')), isMidTurn),
  totalBeforeRoll: excuse(
    'total',
    ({ totals, seat, gain }) => item(totals, seat) - gain,
    isWorking,
  ),
  totalBeforeTurn: excuse('total', bankedBy, (column) => goesOn(column) && !sumsUpTurn(column)),
  totalOnceBanked: excuse('total', (moment, seat) =>
    moment.endsTurn ? moment.totals[seat] : bankedBy(moment, seat),
  ),
  nextPlayersTotal: excuse(
    'total',
    (moment) => (moment.endsTurn ? moment.totals[moment.next] : moment.banked),
    ({ opens }) => opens,
  ),
  scoreOfComingTurn: excuse(
    'turnScore',
    ({ turnScores, seat, endsTurn }) => (endsTurn ? 0 : turnScores[seat]),
    ({ opens }) => opens,
  ),
}
