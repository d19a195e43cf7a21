import { item, range } from '@shared/lists'
import { areAlike, valueOf } from '../fields/line'
import type { Arithmetic, Deviation, Game, Moment, Score, Sighting, Turn } from './game'

/** What both games share: points add up, from 0. */
export const ADDING_UP = {
  startOfTurn: () => 0,
  afterRoll: (turnScore: number, gain: number) => turnScore + gain,
  total: (banked: number, turnScore: number) => banked + turnScore,
  lowest: 0,
  highest: () => Infinity,
}

/** Every moment of these games, by the rules' arithmetic or with deviations from it. */
export function replay<T extends Turn, Rules>(
  games: Game<T>[],
  rules: Rules,
  byTheRules: Arithmetic<T, Rules>,
  deviations: Deviation<T, Rules>[] = [],
): Moment<T, Rules>[] {
  const arithmetic = deviations.reduce((all, { changes }) => ({ ...all, ...changes }), byTheRules)
  const { startOfTurn, afterRoll, total, lowest, highest } = arithmetic
  const moments: Moment<T, Rules>[] = []
  for (const game of games) {
    const zeros = range(game.seats.length).fill(0)
    let now: Moment<T, Rules> = {
      index: moments.length,
      game,
      rules,
      turn: undefined,
      roll: undefined,
      turnNumber: 0,
      rollNumber: 0,
      seat: 0,
      next: 0,
      endsTurn: true,
      endsGame: false,
      gain: 0,
      banked: 0,
      turnScores: zeros,
      totals: zeros,
    }
    moments.push(now)
    game.turns.forEach((turn, index) => {
      const { seat, rolls } = turn
      const [banked, following] = [item(now.totals, seat), game.turns[index + 1]]
      let score = startOfTurn(now, seat)
      rolls.forEach((roll, nth) => {
        const gain = arithmetic.gain(turn, nth, rules)
        const endsTurn = nth === rolls.length - 1
        score = afterRoll(score, gain, roll)
        const bounded = Math.min(highest(rules), Math.max(lowest, total(banked, score, seat)))
        now = {
          index: moments.length,
          game,
          rules,
          turn,
          roll,
          turnNumber: index + 1,
          rollNumber: nth + 1,
          seat,
          next: endsTurn ? (following?.seat ?? seat) : seat,
          endsTurn,
          endsGame: endsTurn && !following,
          gain,
          banked,
          turnScores: now.turnScores.with(seat, score),
          totals: now.totals.with(seat, bounded),
        }
        moments.push(now)
      })
    })
  }
  return moments
}

type Expecting<T extends Turn, Rules> = Pick<Score<T, Rules>, 'expect'>

export function dueAt<T extends Turn, Rules>(
  { expect }: Expecting<T, Rules>,
  { field, when, owner }: Sighting,
  moments: Moment<T, Rules>[],
) {
  return expect(item(moments, when.index), owner ?? when.seat, field)
}

/** The first number that is not what this replay makes it. */
export function firstMiss<T extends Turn, Rules>(
  meaning: Expecting<T, Rules>,
  sightings: Sighting[],
  moments: Moment<T, Rules>[],
): Sighting | undefined {
  return sightings.find((sighting) => {
    const due = dueAt(meaning, sighting, moments)
    return Array.isArray(due)
      ? !areAlike(due, sighting.field.values)
      : due !== valueOf(sighting.field)
  })
}
