import type { EventOf, Kind } from '@shared/games'
import { item, range } from '@shared/lists'
import type { Replay } from './fold'
import { highestSeats, type Moment } from './mode'

/** One moment for each input. */
export function momentsOf<K extends Kind>({ mode, setup, steps }: Replay<K>): Moment<K>[] {
  const events = range(setup.seats).map((): EventOf[K][] => [])
  let deficits = range(setup.seats).fill(0)
  let round = 0
  return steps.map((step) => {
    const event = mode.describe(setup, step)
    // Only between rounds has everyone had as many turns.
    if (event.round > round) {
      round = event.round
      const level = mode.scores(setup, step.before)
      deficits = level.map((score, seat) =>
        Math.max(item(deficits, seat), Math.max(...level) - score),
      )
    }
    const own = (events[event.seat] = [...item(events, event.seat), event])
    const scores = mode.scores(setup, step.after)
    const [leader, ...level] = highestSeats(scores)
    const comeback = leader === event.seat && level.length === 0 ? item(deficits, leader) : 0
    return { rules: setup.rules, event, own, scores, comeback }
  })
}

/** The most that any of these moments measures, or 0. */
export const most = <M>(moments: M[], measure: (moment: M) => number): number =>
  Math.max(0, ...moments.map(measure))
