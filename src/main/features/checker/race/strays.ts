import type { Game } from '../reading/games'
import { isWithin, PIPS, type Slot } from '../reading/lines'
import { COUNTER } from '../reading/vocabulary'
import { diceOf } from './field'
import { isToldRolled } from './rolls'
import { faceOf, type Turn } from './turns'

const isCalledADie = (slot: Slot) =>
  isWithin(faceOf(slot), PIPS) &&
  isToldRolled(slot) &&
  !(slot.isAttached && COUNTER.test(slot.label))

/** A number that is called a die, and is neither one nor one said again. It may be a missed roll. */
export function strayDieIn(game: Game<Turn>): Slot | undefined {
  const dice = diceOf(game)
  let shown = 0
  for (const slot of game.lines.flatMap(({ slots }) => slots)) {
    if (slot === dice[shown]) shown++
    const near = dice.slice(Math.max(0, shown - 2), shown + 1)
    if (shown > 0 && isCalledADie(slot) && !near.some((die) => faceOf(die) === faceOf(slot)))
      return slot
  }
  return undefined
}
