import { item } from '@shared/lists'
import type { Column, Sighting } from '../reading/columns'
import type { Tally } from './tally'

/** Whether any number printed is a total that is more than its last turn. */
export function showsSum(columns: Column[], tallies: Tally[]): boolean {
  function isSum({ slot, at }: Sighting): boolean {
    const { totals, turnScores } = item(tallies, at)
    return totals.some((total, seat) => total !== turnScores[seat] && slot.values.includes(total))
  }
  return columns.some(({ sightings }) => sightings.some(isSum))
}

/** A turn's score may be a total that forgets, unless it is called a gain or a true total is shown. */
export const isAddedUp = (seen: Set<string>): boolean =>
  seen.has('totalIsTurn')
    ? seen.has('standing') && seen.has('sum')
    : seen.has('standing') || seen.has('gains')
