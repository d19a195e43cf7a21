import { range } from '@shared/lists'
import type { Solo } from '../mode'
import { turnsToFinish } from './outlook'

const LONGEST_MOVE = 6

/** One run, counted in turns. */
export const solo: Solo<'race'> = {
  result: ({ firstHome, turn }) => (firstHome === null ? undefined : turn),
  exact: ({ spaces }) => turnsToFinish(spaces),

  // Wrong calls can keep a racer at the start for any number of turns.
  possibleUpTo: ({ spaces }, most) =>
    range(most + 1).map((turns) => turns * LONGEST_MOVE >= spaces),

  beats: (events) =>
    events
      .filter((event) => 'to' in event)
      .map((event) => ({
        faces: [event.roll],
        ...(event.type === 'verdict' && { faces: [event.roll, event.face], call: event.guess }),
        stuck: [],
        gain: event.to - event.from,
        score: event.to,
      })),
}
