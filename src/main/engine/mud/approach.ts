import type { TargetRules } from '@shared/games/mud'
import { SEATS } from '@shared/model/game'
import { cached } from '../cache'
import { chanceBelow, IMPOSSIBLE, tailsOf } from '../distribution'
import { outlook, outlookBelowTarget, turnKey } from './outlook'

/** What lies ahead of a seat that still needs some points. The turn under way is turn 1. */
interface Approach {
  /** The chance of still being short after so many turns. */
  short: (turns: number) => number
  /** The chance of reaching the target in this turn, and ending at least so many points past it. */
  arrival: (turn: number) => Float64Array
}

/** Where a game to a target cuts its tails. A chance is then right to about 1e-12. */
export const UNSEEN = 1e-14

/** The sums for needs that are multiples of this are kept, and nearby needs add to them. */
const STRIDE = 32

/** Works out the value for each small whole number when it is first asked for. */
function remembered<Value>(compute: (index: number) => Value): (index: number) => Value {
  const values: Value[] = []
  return (index) => (values[index] ??= compute(index))
}

function approaches(rules: TargetRules): (need: number, free: number) => Approach {
  const gains = outlookBelowTarget(rules)
  const atLeast = remembered((free) => tailsOf(outlook(rules, 1, free)))
  const wholeTurn = atLeast(rules.dice)
  // How far a seat gets matters only if a rival may get as far, so a tail counts twice over.
  const worthRanking = remembered((halvings) =>
    wholeTurn.findLastIndex((chance) => chance ** 2 > UNSEEN * 2 ** halvings),
  )
  const scratch = new Float64Array(wholeTurn.length)

  /** Adds to the arrivals `counted` those of turns that start with `from` points gained, or more. */
  function arrivals(before: Float64Array, need: number, from: number, counted: Float64Array) {
    const sum = scratch.fill(0)
    sum.set(counted)
    let length = counted.length
    const end = Math.min(need, before.length)
    for (let gain = Math.max(from, need - wholeTurn.length + 1); gain < end; gain++) {
      const chance = before[gain] ?? 0
      const arrives = chance * (wholeTurn[need - gain] ?? 0)
      if (arrives < UNSEEN) continue
      const width = STRIDE + 1 + worthRanking(Math.floor(Math.abs(Math.log2(arrives))))
      const least = need - gain
      const count = Math.min(width, wholeTurn.length - least)
      // Not `addInto`, since making a view for each of a million terms costs as much as adding it.
      for (let over = 0; over < count; over++)
        sum[over] = (sum[over] ?? 0) + chance * (wholeTurn[least + over] ?? 0)
      length = Math.max(length, count)
    }
    return sum.slice(0, length)
  }

  const keyOf = (need: number, free: number) => `${need} ${free}`
  const kept = cached(SEATS.max * rules.dice, keyOf, (need: number, free: number) =>
    remembered((turn) => arrivals(gains(turn - 1, free), need, 0, IMPOSSIBLE)),
  )

  return cached(2 * SEATS.max, keyOf, (need: number, free: number) => {
    // A turn that starts below this nearer goal passes it on the way.
    const nearer = STRIDE * Math.floor((need - 1) / STRIDE)
    return {
      short: remembered((turns) => chanceBelow(gains(turns, free), need)),
      arrival: remembered((turn) => {
        if (turn === 1) return atLeast(free).subarray(need)
        const counted = kept(nearer, free)(turn).subarray(need - nearer)
        return arrivals(gains(turn - 1, free), need, nearer, counted)
      }),
    }
  })
}

const approachesOf = cached(2, (rules) => `${turnKey(rules)} ${rules.target}`, approaches)

export const approach = (rules: TargetRules, score: number, free: number): Approach =>
  approachesOf(rules)(rules.target - score, free)
