import { variantKey } from '@shared/games'
import { item, range } from '@shared/lists'
import { FACES } from '@shared/model/game'
import { cached } from '../cache'
import { NEGLIGIBLE } from '../distribution'
import type { Setup } from '../rulebook'
import { stakesOf } from './rules'

/** A racer ends 0 to 5 spaces past the end. */
const OVERSHOOTS = 6

/** The twelve equally likely landing spaces of one turn: each roll, guessed right and wrong. */
const landings = (space: number): number[] =>
  FACES.flatMap((roll) => {
    const chance = stakesOf(space, roll)
    return chance ? [chance.ifRight, chance.ifWrong] : [space + roll, space + roll]
  })

/** By starting space, the chance of a finish that takes one turn more than those in `layer`. */
function oneTurnMore(layer: Float64Array, moves: number[][]): Float64Array {
  const next = new Float64Array(layer.length)
  for (let space = 0; space < moves.length; space++) {
    const options = moves[space] ?? []
    let chance = 0
    for (let option = 0; option < options.length; option++) {
      chance += layer[options[option] ?? 0] ?? 0
    }
    next[space] = chance / options.length
  }
  return next
}

/** `[turns][starting space]`: the chance of getting home then, with one of these overshoots. */
function arrivals(spaces: number, overshoots: number[]): Float64Array[] {
  const moves = range(spaces).map(landings)
  let layer: Float64Array = new Float64Array(spaces + OVERSHOOTS)
  for (const overshoot of overshoots) layer[spaces + overshoot] = 1
  const layers = [layer]
  while (layer.some((chance) => chance > NEGLIGIBLE)) {
    layer = oneTurnMore(layer, moves)
    layers.push(layer)
  }
  return layers
}

/** The distribution of the turns that one racer needs. */
export const turnsToFinish = cached(4, String, (spaces: number): number[] =>
  arrivals(spaces, range(OVERSHOOTS)).map((layer) => layer[0] ?? 0),
)

/** Enough ranks to tell a round's finishers apart, by seat or by overshoot. */
export const ranksPerRound = ({ rules, seats }: Setup<'race'>): number =>
  rules.finish === 'first' ? seats : OVERSHOOTS

/**
 * By starting space, the distribution of a racer's rank: higher for fewer turns, and under
 * `furthest` for a greater overshoot. Spaces past the end take 0 turns.
 */
export const ranks = cached(
  4,
  ({ rules, seats }) => `${variantKey({ kind: 'race', rules })} ${seats}`,
  (setup: Setup<'race'>): Float64Array[] => {
    const { spaces, finish } = setup.rules
    const overshoots = range(OVERSHOOTS)
    const groups = finish === 'first' ? [overshoots] : overshoots.map((overshoot) => [overshoot])
    const tables = groups.map((group) => arrivals(spaces, group))
    const rounds = Math.max(...tables.map(({ length }) => length))
    const step = ranksPerRound(setup)
    return range(spaces + OVERSHOOTS).map((space) => {
      const row = new Float64Array(rounds * step)
      tables.forEach((layers, group) => {
        layers.forEach(
          (layer, turns) => (row[(rounds - 1 - turns) * step + group] = layer[space] ?? 0),
        )
      })
      return row
    })
  },
)

/** Where one racer stands after some turns. The last entry is everyone who has reached the end. */
export function spaceAfter(spaces: number, turns: number): number[] {
  const moves = range(spaces).map(landings)
  let standing = range(spaces + 1).map((space): number => (space === 0 ? 1 : 0))
  for (let turn = 0; turn < turns; turn++) {
    const next = standing.map((chance, space) => (space === spaces ? chance : 0))
    moves.forEach((options, space) => {
      for (const landing of options) {
        const to = Math.min(landing, spaces)
        next[to] = item(next, to) + item(standing, space) / 12
      }
    })
    standing = next
  }
  return standing
}
