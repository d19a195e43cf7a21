import type { EventOf, Kind } from '@shared/games'
import { item, range } from '@shared/lists'
import type { Replay } from './fold'
import type { Moment } from './mode'

/** By seat, a moment for each of its inputs. */
export function momentsOf<K extends Kind>({ mode, setup, steps }: Replay<K>): Moment<K>[][] {
  const moments = range(setup.seats).map((): Moment<K>[] => [])
  let deficits = range(setup.seats).fill(0)
  let round = 0
  steps.forEach((step, index) => {
    const event = mode.describe(setup, step)
    // Only between rounds has everyone had as many turns.
    if (event.round > round) {
      round = event.round
      const totals = mode.scores(setup, step.before)
      const top = Math.max(...totals)
      deficits = totals.map((total, seat) => Math.max(item(deficits, seat), top - total))
    }
    const scores = mode.scores(setup, step.after)
    const score = item(scores, event.seat)
    const leads = scores.every((other, seat) => other < score || seat === event.seat)
    const comeback = leads ? item(deficits, event.seat) : 0
    const own = item(moments, event.seat)
    own.push({ at: index + 1, rules: setup.rules, event, scores, comeback, previous: own.at(-1) })
  })
  return moments
}

/** How many of a seat's moments in a row, ending with this one, pass the test. */
export function streak<K extends Kind>(last: Moment<K>, test: (moment: Moment<K>) => boolean) {
  let length = 0
  for (let moment: Moment<K> | undefined = last; moment && test(moment); moment = moment.previous)
    length++
  return length
}

/** A seat's events of some sort up to this moment, the latest first. */
export function latest<K extends Kind>(
  last: Moment<K>,
  test: (event: EventOf[K]) => boolean,
): EventOf[K][] {
  const events: EventOf[K][] = []
  for (let moment: Moment<K> | undefined = last; moment; moment = moment.previous)
    if (test(moment.event)) events.push(moment.event)
  return events
}

/** The most that any of these moments measures, or 0. */
export const most = <M>(moments: M[], measure: (moment: M) => number): number =>
  Math.max(0, ...moments.map(measure))
