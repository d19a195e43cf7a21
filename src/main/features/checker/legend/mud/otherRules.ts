import { lasting, MUD_LIMITS, type MudRules, type TurnRules } from '@shared/games/mud'
import { item, range } from '@shared/lists'
import { FACES } from '@shared/model/game'
import { isWithin, valueOf, type Line } from '../../fields/line'
import { firstLine } from '../../judge/game'
import { unanswered } from '../answers'
import { playersOf } from '../players'
import { findTurns } from './turns'

function likeliestTurns(lines: Line[], rules: TurnRules) {
  const [turns = []] = findTurns(lines, rules, unanswered)
  return turns
}

/** The number of dice, and the stuck faces, that the lengths of the rolls follow from. */
function turnRules(lines: Line[], rules: TurnRules): TurnRules[] {
  const lengths = lines.flatMap(({ fields }) => fields.map(({ values }) => values.length))
  const dice = lengths.reduce((most, length) => Math.max(most, length), 1)
  if (!isWithin(dice, MUD_LIMITS.dice)) return []
  const rolls = likeliestTurns(lines, { ...rules, dice }).flatMap((turn) => turn.rolls)
  const explains = (stuckFaces: number[]) =>
    rolls.every(({ faces }, at) => {
      const free = faces.filter((face) => !stuckFaces.includes(face)).length
      return (rolls[at + 1]?.faces.length ?? dice) === (free || dice)
    })
  const everyChoice = range(2 ** FACES.length)
    .map((bits) => FACES.filter((_, bit) => bits & (1 << bit)))
    .filter(({ length }) => isWithin(length, MUD_LIMITS.stuckFaces))
  const choices = explains(rules.stuckFaces) ? [rules.stuckFaces] : everyChoice.filter(explains)
  return choices.slice(0, 2).map((stuckFaces) => ({ ...rules, dice, stuckFaces }))
}

/** The house rules that an output hints at. */
export function otherRules(lines: Line[], rules: MudRules): MudRules[] {
  return turnRules(lines, rules).flatMap((turn) => {
    const turns = likeliestTurns(lines, turn)
    if (turns.length === 0) return []
    const seats = new Set(playersOf(lines, turns).takers.map(({ name }) => name)).size || 1
    const told = lines
      .slice(0, firstLine(item(turns, 0)).index)
      .flatMap(({ fields }) => fields.map(valueOf))
    const lengths = [
      ...(rules.target === undefined ? [] : [{ target: rules.target }]),
      ...[rules.turns ?? NaN, turns.length / seats]
        .filter(
          (each) =>
            Number.isInteger(each) &&
            turns.length % (each * seats) === 0 &&
            isWithin(each, MUD_LIMITS.turns),
        )
        .map((each) => ({ turns: each })),
      ...told
        .flatMap((target) => (isWithin(target, MUD_LIMITS.target) ? { target } : []))
        .slice(0, 2),
    ]
    const scorings = [rules.scoring, rules.scoring === 'gentle' ? 'classic' : 'gentle'] as const
    return lengths.flatMap((length) =>
      scorings.map((scoring) => lasting({ ...turn, scoring }, length)),
    )
  })
}
