import { sum } from '@shared/lists'
import type { Chances } from '@shared/model/frames'
import { chanceBelow, chanceOf } from './distribution'

/** A seat's final result: `base`, plus an amount with this distribution. */
export interface Contender {
  base: number
  gain: Float64Array
  /** The seat can overtake anyone, even where its distribution's tail was cut. */
  unbounded: boolean
}

/**
 * The chances when independent results are compared and the highest wins. Only products and sums
 * of chances are taken, so an impossible outcome comes out as exactly 0.
 */
export function contest(contenders: Contender[]): Chances {
  const count = contenders.length
  const lowest = Math.max(...contenders.map(({ base }) => base))
  const highest = Math.max(...contenders.map(({ base, gain }) => base + gain.length - 1))

  const win = new Float64Array(count)
  const at = new Float64Array(count)
  const earlierBelow = new Float64Array(count)
  const below = Float64Array.from(contenders, ({ base, gain }) => chanceBelow(gain, lowest - base))
  let draw = 0

  for (let top = lowest; top <= highest; top++) {
    // Of the seats so far, none, one or several are on `top`, and the rest below it.
    let none = 1
    let one = 0
    let several = 0
    for (let seat = 0; seat < count; seat++) {
      const { base, gain } = contenders[seat] as Contender
      const on = chanceOf(gain, top - base)
      const under = below[seat] ?? 0
      at[seat] = on
      earlierBelow[seat] = none
      several = several * (under + on) + one * on
      one = one * under + none * on
      none *= under
    }
    draw += several

    let laterBelow = 1
    for (let seat = count - 1; seat >= 0; seat--) {
      const on = at[seat] ?? 0
      const under = below[seat] ?? 0
      win[seat] = (win[seat] ?? 0) + (earlierBelow[seat] ?? 0) * on * laterBelow
      laterBelow *= under
      below[seat] = under + on
    }
  }

  return settle(
    contenders.map(({ unbounded }, seat) => Math.max(win[seat] ?? 0, unbounded ? 1e-300 : 0)),
    draw,
  )
}

/** Rounding must neither close an open game nor leave a decided one short of 1. */
function settle(win: number[], draw: number): Chances {
  const total = sum(win) + draw
  const isOpen = [...win, draw].filter((chance) => chance > 0).length > 1
  const share = (chance: number) => Math.min(chance / total, isOpen ? 1 - Number.EPSILON : 1)
  return { win: win.map(share), draw: share(draw) }
}
