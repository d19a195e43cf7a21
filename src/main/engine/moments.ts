import type { EventOf, Kind, RulesOf, StickerId } from '@shared/games'
import { item, range } from '@shared/lists'
import type { Phrase } from '@shared/messages/phrase'
import type { Replay } from './rulebook'

/** A game just after one input, as the seat that made it has lived it. */
export interface Moment<K extends Kind> {
  /** The number of inputs so far. */
  at: number
  rules: RulesOf[K]
  event: EventOf[K]
  scores: number[]
  /** If the seat now leads alone, the most that it has trailed by between rounds. Otherwise 0. */
  comeback: number
  /** The same seat's moment before this one. */
  previous: Moment<K> | undefined
}

/** Something true and kind to say about a seat's game. */
export interface Highlight {
  phrase: Phrase
  /** About 1 for something worth a sticker, and 0 for what did not happen. */
  merit: number
}

/** What a seat's finished game offers to the records. */
export interface RecordEntries {
  turn: number | null
  game: number | null
}

/** What a player can be proud of in a game. Each function is given one seat's moments. */
export interface Achievements<K extends Kind> {
  /** Whether a moment earns each sticker. */
  stickers: Record<StickerId<K>, (moment: Moment<K>) => boolean>
  /** Of a finished game. At least one has merit. Only a seat that won or drew has come back. */
  highlights(moments: Moment<K>[], hasWon: boolean): Highlight[]
  /** Of a finished game. */
  recordEntries(moments: Moment<K>[]): RecordEntries
  /** Whether a better `RecordEntries.game` is a higher or a lower one. */
  bestGame: 'highest' | 'lowest'
}

/** By seat, a moment for each of its inputs. */
export function momentsOf<K extends Kind>({ rulebook, setup, steps }: Replay<K>): Moment<K>[][] {
  const moments = range(setup.seats).map((): Moment<K>[] => [])
  let deficits = range(setup.seats).fill(0)
  let round = 0
  steps.forEach((step, index) => {
    const event = rulebook.describe(setup, step)
    // Only between rounds has everyone had as many turns.
    if (event.round > round) {
      round = event.round
      const totals = rulebook.scores(setup, step.before)
      const top = Math.max(...totals)
      deficits = totals.map((total, seat) => Math.max(item(deficits, seat), top - total))
    }
    const scores = rulebook.scores(setup, step.after)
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
