import type { TargetRules, TurnRules } from '@shared/games/mud'
import { item, range } from '@shared/lists'
import { FACES } from '@shared/model/game'
import { cached } from '../cache'
import { addInto, chanceOf, IMPOSSIBLE, NEGLIGIBLE } from '../distribution'

const NOTHING_MORE = Float64Array.of(1)

/** A throw's chances, as `[dice still free][points scored]`. */
type ThrowChances = Float64Array[]

function throwChances({ stuckFaces, scoring }: TurnRules, dice: number): ThrowChances {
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
function pointsToCome(throws: ThrowChances, fewer: Float64Array[], limit: number): Float64Array {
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
  const most = again.findLastIndex((chance) => chance > 0)
  const result: number[] = []
  let covered = 0
  let lastNotable = 0
  for (let total = 0; total < limit && (covered < 0.999 || total <= lastNotable + 6); total++) {
    let chance = chanceOf(afterSticking, total)
    for (let points = Math.min(total, most); points >= dice; points--) {
      chance += (again[points] ?? 0) * (result[total - points] ?? 0)
    }
    result.push(chance)
    covered += chance
    if (chance > NEGLIGIBLE) lastNotable = total
  }
  return new Float64Array(result)
}

/** Tells apart the rules that play a turn differently. */
export const turnKey = ({ dice, stuckFaces, scoring }: TurnRules): string =>
  `${dice} ${stuckFaces.join('')} ${scoring}`

/** The chances of the totals below `limit`, worked out for as many turns as are asked about. */
const outlooks = cached(
  4,
  (rules, limit) => `${turnKey(rules)} ${limit}`,
  (rules: TurnRules, limit: number) => {
    const throws = range(rules.dice, 1).map((dice) => throwChances(rules, dice))
    // By turns, and then by the dice free in the first of them.
    const table: Float64Array[][] = []
    return (turns: number, free: number): Float64Array => {
      while (table.length < turns) {
        const byFree = [table.at(-1)?.at(-1) ?? NOTHING_MORE]
        if (!item(byFree, 0).some((chance) => chance > NEGLIGIBLE)) return IMPOSSIBLE
        for (const chances of throws) byFree.push(pointsToCome(chances, byFree, limit))
        table.push(byFree)
      }
      return turns === 0 ? NOTHING_MORE : item(item(table, turns - 1), free)
    }
  },
)

/** The points to come in `turns` turns, of which the first has `free` dice left. */
export const outlook = (rules: TurnRules, turns: number, free = rules.dice): Float64Array =>
  outlooks(rules, Infinity)(turns, free)

/** As `outlook`, for the totals below the target alone, which keeps hundreds of turns small. */
export const outlookBelowTarget = (rules: TargetRules) => outlooks(rules, rules.target)
