import { item, range } from '@shared/lists'
import { FACES } from '@shared/rules'
import { cached } from '../cache'
import { NEGLIGIBLE } from '../distribution'
import { chanceOf } from './rules'

/** A racer ends 0 to 5 spaces past the end. */
export const OVERSHOOTS = 6

/** The twelve equally likely landing spaces of one turn: each roll, called right and wrong. */
const landings = (space: number): number[] =>
  FACES.flatMap((roll) => {
    const chance = chanceOf(space, roll)
    return chance ? [chance.ifRight, chance.ifWrong] : [space + roll, space + roll]
  })

/**
 * By starting space, the chance of first reaching the end in each number of turns, with each
 * overshoot, at index `turns * OVERSHOOTS + overshoot`. Spaces past the end take 0 turns.
 */
export const arrivals = cached(4, String, (spaces: number): Float64Array[] => {
  const moves = range(spaces).map(landings)
  const places = spaces + OVERSHOOTS
  // One layer for each number of turns, indexed by `space * OVERSHOOTS + overshoot`.
  let layer = new Float64Array(places * OVERSHOOTS)
  for (const overshoot of range(OVERSHOOTS))
    layer[(spaces + overshoot) * OVERSHOOTS + overshoot] = 1
  const layers = [layer]
  let covered = 0
  let latest = 0
  while (covered < 0.999 || latest > NEGLIGIBLE) {
    layer = oneTurnMore(layer, moves)
    layers.push(layer)
    latest = layer.subarray(0, OVERSHOOTS).reduce((total, chance) => total + chance)
    covered += latest
  }
  return range(places).map((space) => {
    const row = new Float64Array(layers.length * OVERSHOOTS)
    for (let index = 0; index < row.length; index++) {
      const overshoot = index % OVERSHOOTS
      row[index] = layers[(index - overshoot) / OVERSHOOTS]?.[space * OVERSHOOTS + overshoot] ?? 0
    }
    return row
  })
})

function oneTurnMore(layer: Float64Array, moves: number[][]) {
  const next = new Float64Array(layer.length)
  for (let index = 0; index < moves.length * OVERSHOOTS; index++) {
    const overshoot = index % OVERSHOOTS
    const options = moves[(index - overshoot) / OVERSHOOTS] ?? []
    let chance = 0
    for (let option = 0; option < options.length; option++) {
      chance += layer[(options[option] ?? 0) * OVERSHOOTS + overshoot] ?? 0
    }
    next[index] = chance / options.length
  }
  return next
}

/** The distribution of the turns that one racer needs. */
export function turnsToFinish(spaces: number): number[] {
  const fromStart = item(arrivals(spaces), 0)
  const turns = range(fromStart.length / OVERSHOOTS).fill(0)
  fromStart.forEach((chance, index) => {
    const turn = Math.floor(index / OVERSHOOTS)
    turns[turn] = item(turns, turn) + chance
  })
  return turns
}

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
