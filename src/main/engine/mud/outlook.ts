import { item, range } from '@shared/lists'
import { FACES } from '@shared/faces'
import { variantKey } from '@shared/games'
import type { MudRules } from '@shared/games/mud'
import { cached } from '../cache'
import { addInto, NEGLIGIBLE } from '../distribution'

const NOTHING_MORE = Float64Array.of(1)

/** A throw's chances, as `[dice still free][points scored]`. */
type ThrowChances = Float64Array[]

function throwChances({ stuckFaces, scoring }: MudRules, dice: number): ThrowChances {
  const blank = () => range(dice + 1).map((free) => new Float64Array(6 * free + 1))
  let table: ThrowChances = [NOTHING_MORE]
  for (let die = 0; die < dice; die++) {
    const next = blank()
    table.forEach((chances, free) => {
      for (const face of FACES) {
        if (stuckFaces.includes(face)) addInto(item(next, free), chances, 0, 1 / 6)
        else addInto(item(next, free + 1), chances, face, 1 / 6)
      }
    })
    table = next.slice(0, die + 2)
  }
  if (scoring === 'gentle') return table
  return table.map((chances, free) =>
    free === dice ? chances : Float64Array.of(chances.reduce((total, chance) => total + chance)),
  )
}

/** The points to come when `fewer.length` dice are free, given those to come with fewer. */
function pointsToCome(throws: ThrowChances, fewer: Float64Array[]): Float64Array {
  const dice = fewer.length
  const longest = Math.max(...fewer.map(({ length }) => length))
  const afterSticking = new Float64Array(longest + 6 * dice)
  fewer.forEach((rest, free) => {
    item(throws, free).forEach((chance, points) => {
      if (chance > 0) addInto(afterSticking, rest, points, chance)
    })
  })

  // A throw where nothing sticks leads back here. It always scores, so each total depends only on
  // lower ones, and the endless loop is solved in one pass.
  const again = item(throws, dice)
  const result: number[] = []
  let covered = 0
  let lastNotable = 0
  for (let total = 0; covered < 0.999 || total <= lastNotable + 6; total++) {
    let chance = total < afterSticking.length ? (afterSticking[total] ?? 0) : 0
    for (let points = Math.min(total, again.length - 1); points >= dice; points--) {
      chance += (again[points] ?? 0) * (result[total - points] ?? 0)
    }
    result.push(chance)
    covered += chance
    if (chance > NEGLIGIBLE) lastNotable = total
  }
  return Float64Array.from(result)
}

/** `[turns after this one][free dice]`: the distribution of a seat's points still to come. */
const outlooks = cached(
  4,
  (rules) => variantKey({ kind: 'mud', rules }),
  (rules: MudRules): Float64Array[][] => {
    const throws = range(rules.dice, 1).map((dice) => throwChances(rules, dice))
    const table: Float64Array[][] = []
    for (let turn = 0; turn < rules.turns; turn++) {
      const byFree = [table.at(-1)?.at(-1) ?? NOTHING_MORE]
      for (const chances of throws) byFree.push(pointsToCome(chances, byFree))
      table.push(byFree)
    }
    return table
  },
)

/** The points to come in `turns` turns, of which the first has `free` dice left. */
export function outlook(rules: MudRules, turns: number, free = rules.dice): Float64Array {
  return turns === 0 ? NOTHING_MORE : item(item(outlooks(rules), turns - 1), free)
}
