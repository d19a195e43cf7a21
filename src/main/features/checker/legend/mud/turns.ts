import type { TurnRules } from '@shared/games/mud'
import { item } from '@shared/lists'
import { isWithin, PIPS, type Line } from '../../fields/line'
import type { Game } from '../../judge/game'
import type { MudRoll, MudTurn } from '../../judge/mud'
import type { AnswerTo } from '../reader'
import { ROLLED } from '../words'
import { follows, rollsIn } from './rolls'

const MOST_READINGS = 5

function turnsOf(rolls: MudRoll[], isNew: (last: MudRoll, roll: MudRoll) => boolean): MudTurn[] {
  const turns: MudTurn[] = []
  rolls.forEach((roll, at) => {
    const last = rolls[at - 1]
    if (!last || isNew(last, roll)) turns.push({ rolls: [roll] })
    else item(turns, -1).rolls.push(roll)
  })
  return turns
}

export const findTurns = (
  lines: Line[],
  rules: TurnRules,
  answerTo: AnswerTo,
): Iterable<MudTurn[]> =>
  rollsIn(lines, rules, answerTo)
    .filter(({ length }) => length > 0)
    .flatMap(function* (rolls) {
      const misfits = rolls.filter((roll, at) => !follows(rolls[at - 1], roll, rules))
      const isAll = (dice: number[]) => dice.length === rules.dice
      const overrun = misfits
        .flatMap((roll) => rolls[rolls.indexOf(roll) - 1] ?? [])
        .filter(({ free }) => free.length === 0)
      // Too few dice after the last has stuck may go on with that turn, or start the next. If one
      // face is always to blame, it may never stick, and then leaves all the dice to be rolled again.
      const blamed = overrun.flatMap(({ faces }) => (faces.length === 1 ? faces : []))
      const sticks = (face: number) => blamed.length < 2 || blamed.some((other) => other !== face)
      if (overrun.length > 0)
        yield turnsOf(
          rolls,
          (last, { faces }) => isAll(faces) && (!isAll(last.faces) || last.stuck.some(sticks)),
        )
      yield turnsOf(
        rolls,
        ({ free }, { faces }) => free.length === 0 || (isAll(faces) && !isAll(free)),
      )
      // The turn may pass after every roll, while each player's dice go on from their last.
      if (misfits.length > rolls.length / 3 && rolls[1]?.faces.length === rules.dice)
        yield turnsOf(rolls, () => true)
    })
    .take(MOST_READINGS)

/** Each tells a sign that the rolls were misread, or that the program leaves some out, as it may. */
export const SIGNS_OF_MISREADING: Record<
  string,
  (rolls: MudRoll[], turns: MudTurn[], rules: TurnRules) => boolean
> = {
  nothingSticks: (rolls) => rolls.every(({ stuck }) => stuck.length === 0),
  startsMidTurn: (rolls, _, { dice }) =>
    item(rolls, 0).faces.length !== dice &&
    (rolls.some(({ faces }) => faces.length === dice) || !ROLLED.test(item(rolls, 0).line.wording)),
  lastRollsLeftOut(_, turns) {
    const lasts = turns.map(({ rolls }) => item(rolls, -1))
    const lengthVaries = new Set(turns.map(({ rolls }) => rolls.length)).size > 1
    return (
      lengthVaries &&
      lasts.every(({ free }) => free.length > 0) &&
      lasts.some(({ stuck }) => stuck.length === 0)
    )
  },
  // Numbers that do not fit may be no roll, if they are no faces or no right roll is printed like them.
  oddOneOut(rolls, _, rules) {
    const placeOf = ({ fields }: MudRoll) => item(fields, 0).place
    const fits = (roll: MudRoll, at: number) =>
      roll.faces.length === rules.dice || follows(rolls[at - 1], roll, rules)
    const proven = new Set(rolls.filter(fits).map(placeOf))
    const mayBeTotals = (roll: MudRoll) =>
      roll === rolls.at(-1) && !roll.fields[0]?.label && !rolls.at(-2)?.free.length
    return rolls.some(
      (roll, at) =>
        !fits(roll, at) &&
        (!proven.has(placeOf(roll)) ||
          mayBeTotals(roll) ||
          roll.faces.some((face) => !isWithin(face, PIPS))),
    )
  },
}

export function certaintyOf({ turns }: Game<MudTurn>, rules: TurnRules): 'sure' | 'unsure' {
  const rolls = turns.flatMap((turn) => turn.rolls)
  return Object.values(SIGNS_OF_MISREADING).some((sign) => sign(rolls, turns, rules))
    ? 'unsure'
    : 'sure'
}
