import type { Column, Sighting } from '../reading/columns'
import type { Game } from '../reading/games'
import { isSlot, valueOf } from '../reading/lines'
import { diceOf } from './field'
import type { Turn } from './turns'

const LEADS_TO_A_SPACE = /(^| )(at|on|to)$/
/** With no more numbers than this, other than 0, a column may match a roll or a count by chance. */
const FEW_SIGHTINGS = 2

/** Tells the columns that stand where the outcome of a chance would. */
export interface Outcomes {
  /** It is printed only once a chance is settled, and last on its line. */
  endsChance: (column: Column) => boolean
  /** It also reads like a space, and is too rare to prove that it is something else. */
  mayBeSpace: (column: Column) => boolean
}

export function outcomesOf(game: Game<Turn>): Outcomes {
  const dice = diceOf(game)
  const seconds = new Set(game.turns.map(({ second }) => second).filter(Boolean))
  const endsChance = ({ sightings }: Column) =>
    sightings.every(({ slot, at }) => seconds.has(dice[at - 1]) && slot === slot.line.slots.at(-1))

  /** "Ends at 4", "Ana: 4" and "7 -> 4". */
  function readsAsSpace({ slot }: Sighting): boolean {
    const before = slot.line.tokens[slot.line.tokens.indexOf(slot) - 1]
    if (!before || slot.unit) return false
    if (isSlot(before)) return slot.line.text.includes('>') || slot.line.text.includes('→')
    return LEADS_TO_A_SPACE.test(slot.label) || game.cast.nameOf(before) !== undefined
  }

  return {
    endsChance,
    mayBeSpace: (column) =>
      column.sightings.filter(({ slot }) => valueOf(slot) !== 0).length <= FEW_SIGHTINGS &&
      endsChance(column) &&
      column.sightings.every(readsAsSpace),
  }
}
