import type { Mode } from '../mode'
import { turnsToFinish } from './outlook'

export const measurements: Mode<'race'>['measurements'] = {
  turnsToFinish: {
    exact: ({ rules }) => turnsToFinish(rules.spaces),
    // A race stops when anyone is home, which hides slow runs. So one more racer runs alone.
    ofTrial: (_, { rules }, playOut) => playOut({ rules, seats: 1 }).turn,
  },
}
