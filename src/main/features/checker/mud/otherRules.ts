import { lasting, MUD_LIMITS, type MudRules, type TurnRules } from '@shared/games/mud'
import { item, range } from '@shared/lists'
import { FACES } from '@shared/model/game'
import { castOf } from '../reading/cast'
import { isWithin, valueOf, type Line } from '../reading/lines'
import { likeliestThrows } from './styles'
import { turnsOf } from './turns'

/** The faces that are never in a list which the next one is as long as. */
function stickyFaces(lists: number[][], dice: number): number[] {
  const safe = lists
    .filter(({ length }, at) => length < dice && lists[at + 1]?.length === length)
    .flat()
  return FACES.filter((face) => !safe.includes(face))
}

function turnRules(lines: Line[], rules: TurnRules): TurnRules[] {
  const lists = lines.flatMap(({ slots }) => slots.map(({ values }) => values))
  const dice = lists.reduce((most, { length }) => Math.max(most, length), 1)
  const thrown = likeliestThrows(lines, { ...rules, dice })
  if (thrown.length === 0 || !isWithin(dice, MUD_LIMITS.dice)) return []
  const fit = thrown.every(({ faces, due }) => faces.length === (due || dice))
  const sticky = stickyFaces(
    thrown.map(({ faces }) => faces),
    dice,
  )
  const choices = range(2 ** sticky.length)
    .map((bits) => sticky.filter((_, bit) => bits & (1 << bit)))
    .filter(({ length }) => isWithin(length, MUD_LIMITS.stuckFaces))
  const explain = (stuckFaces: number[]) =>
    thrown.every(({ faces }, at) => {
      const free = faces.filter((face) => !stuckFaces.includes(face)).length
      return (thrown[at + 1]?.faces.length ?? dice) === (free || dice)
    })
  return (fit ? [rules.stuckFaces] : choices.filter(explain).slice(0, 2)).map((stuckFaces) => ({
    ...rules,
    dice,
    stuckFaces,
  }))
}

/** The house rules that an output hints at. */
export function otherRules(lines: Line[], rules: MudRules): MudRules[] {
  return turnRules(lines, rules).flatMap((turn) => {
    const turns = turnsOf(likeliestThrows(lines, turn))
    if (turns.length === 0) return []
    const seats = new Set(castOf(lines, turns).takers.map(({ name }) => name)).size || 1
    const told = lines
      .slice(0, item(turns, 0).first.index)
      .flatMap(({ slots }) => slots.map(valueOf))
    const lengths = [
      rules.target === undefined ? { turns: rules.turns } : { target: rules.target },
      ...[turns.length / seats]
        .filter((each) => Number.isInteger(each) && isWithin(each, MUD_LIMITS.turns))
        .map((each) => ({ turns: each })),
      ...told
        .flatMap((target = 0) => (isWithin(target, MUD_LIMITS.target) ? { target } : []))
        .slice(0, 2),
    ]
    const scorings = [rules.scoring, rules.scoring === 'gentle' ? 'classic' : 'gentle'] as const
    return lengths.flatMap((length) =>
      scorings.map((scoring) => lasting({ ...turn, scoring }, length)),
    )
  })
}
