import { FACES } from '@shared/faces'
import { range } from '@shared/lists'
import type { Solo } from '../mode'
import { outlook } from './outlook'

/** One turn. */
export const solo: Solo<'mud'> = {
  result: ({ card }) => card[0],
  exact: (rules) => outlook(rules, 1),

  // The last die can go on scoring alone, so a turn can score any sum of free faces, and no other.
  possibleUpTo({ stuckFaces }, most) {
    const free = FACES.filter((face) => !stuckFaces.includes(face))
    const possible = [true]
    for (const score of range(most, 1)) possible.push(free.some((face) => possible[score - face]))
    return possible
  },

  beats: (events) =>
    events.map(({ faces, stuck, points, turnScore }) => ({
      faces,
      stuck: range(faces.length).filter((die) => stuck[die]),
      gain: points,
      score: turnScore,
    })),
}
