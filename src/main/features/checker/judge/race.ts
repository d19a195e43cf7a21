import { PARITIES, type Parity, type RaceRules } from '@shared/games/race'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { stakesOf, winners } from '../../../engine/race/rules'
import type { Line } from '../fields/line'
import { firstLine, note, seen } from './game'
import type { Moment, Note, Referee, Turn } from './game'
import { ADDING_UP } from './replay'

/** Its rolls are the one that moves the racer, and then the second die of a guess. */
export interface RaceTurn extends Turn {
  /** The line that asks for a guess, or gives it. */
  asked?: Line
  guess?: Parity
  /** The second die's parity, where that is all that is shown of it. */
  fell?: Parity
  /** What the program says of the guess. */
  isToldRight?: boolean
}

export type RaceMoment = Moment<RaceTurn, RaceRules>

export const rollOf = (turn: Turn | undefined): number => turn?.rolls[0]?.faces[0] ?? 0
export const secondOf = (turn: Turn | undefined): number | undefined => turn?.rolls[1]?.faces[0]
export const isChance = (turn: Turn): boolean =>
  rollOf(turn) > 0 && stakesOf(0, rollOf(turn)) !== null

/** By the guess and the second die, or else by the program's word. */
export function isRight(turn: RaceTurn): boolean | undefined {
  const [{ guess, fell, isToldRight }, second] = [turn, secondOf(turn)]
  if (guess && second !== undefined) return PARITIES[guess].includes(second)
  return guess && fell ? guess === fell : isToldRight
}

/** A racer moves once, by `steps`, when the turn's last die has been rolled. */
export const moving =
  (steps: (turn: RaceTurn) => number) =>
  (turn: RaceTurn, index: number): number =>
    index === turn.rolls.length - 1 ? steps(turn) : 0

export const stepsOf = (turn: RaceTurn): number =>
  isRight(turn) === false ? -rollOf(turn) : rollOf(turn)

const firstHome = (moments: RaceMoment[]) =>
  moments.find(({ totals, rules }) => Math.max(...totals) >= rules.spaces)?.seat ?? null

/** Where a racer moves on with no guess: the first number after the roll, or else the next line. */
function lineAfterRoll({ game: { lines, turns }, turnNumber }: RaceMoment): Line | undefined {
  const [roll, next] = [item(item(turns, turnNumber - 1).rolls, 0), turns[turnNumber]]
  if (roll.line.fields.at(-1) !== roll.fields[0]) return roll.line
  const after = lines.slice(roll.line.index + 1 - item(lines, 0).index)
  const own = next ? after.slice(0, firstLine(next).index - roll.line.index - 1) : after
  return own.find(({ fields }) => fields.length > 0) ?? after[0]
}

/** Holds each turn to having a guess on a 3 or a 6, and on nothing else. */
function* checkTurns(moments: RaceMoment[]): Generator<Note> {
  for (const moment of moments) {
    const { turn, endsTurn, banked, gain } = moment
    if (!turn || !endsTurn) continue
    const [{ asked, guess, fell }, roll] = [turn, rollOf(turn)]
    if (banked + gain < 0) yield* seen('start')
    if (!asked) {
      const line = isChance(turn) && lineAfterRoll(moment)
      if (line) yield note('fault', line, 'chance', phrase('race.check.noChance', { roll }))
    } else if (!guess || (secondOf(turn) ?? fell) === undefined) {
      const lacks = guess ? 'die' : 'call'
      yield note('doubt', asked, 'noCall', phrase('race.check.noCall', { lacks }))
    } else if (isChance(turn))
      yield* seen('chance', 'call', `chanceOn${roll}`, isRight(turn) ? 'rightCall' : 'wrongCall')
    else yield note('fault', asked, 'chance', phrase('race.check.needlessChance', { roll }))
  }
  const [home, { seat, totals }] = [firstHome(moments), item(moments, -1)]
  if (home === null) return
  if (seat > home) yield* seen('roundPlayedOut')
  if (Math.max(...totals) > item(totals, home)) yield* seen('overtaken')
}

export const raceReferee: Referee<RaceTurn, RaceRules> = {
  rules: ['move', 'chance', 'call', 'start', 'order', 'finish', 'winner'].map((code) => ({
    code,
    name: phrase('race.check.rule', { code }),
  })),
  arithmetic: { ...ADDING_UP, gain: moving(stepsOf) },
  length: (rules) => ({
    code: 'finish',
    goal: rules.spaces,
    mayEndAtGoal: rules.finish === 'first',
    mayBeOneTurn: false,
    goesOn: phrase('race.check.goesOn', rules),
    endsSoon: phrase('race.check.endsSoon', rules),
  }),
  checkTurns,
  winners(moments) {
    const { rules, totals: spaces, turnNumber: turn } = item(moments, -1)
    const state = { spaces, turn, chance: null, firstHome: firstHome(moments) }
    return winners({ rules, seats: spaces.length }, state)
  },
  misprint(_, { turn, seat, totals }, { seat: whose, value, due }) {
    const face = secondOf(turn)
    if (!turn?.guess || !face || whose !== seat || due !== totals[seat])
      return { code: 'move', message: phrase('race.check.wrongSpace', { value, due }) }
    const values = { call: turn.guess, face, isRight: isRight(turn) ?? false, value, due }
    return { code: 'call', message: phrase('race.check.wrongWay', values) }
  },
}
