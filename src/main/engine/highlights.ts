import type { Kind } from '@shared/games'
import { item, range } from '@shared/lists'
import type { Phrase } from '@shared/messages/phrase'
import type { Replay } from './fold'
import { momentsOf } from './moments'

/** By seat, the best thing to say about a finished game. No two are alike while there is a choice. */
export function highlightsOf<K extends Kind>(replayed: Replay<K>): Phrase[] {
  const { mode, setup } = replayed
  const offers = momentsOf(replayed)
    .flatMap((moments, seat) => mode.highlights(moments).map((offer) => ({ seat, ...offer })))
    .filter(({ merit }) => merit > 0)
    .sort((a, b) => b.merit - a.merit)

  const chosen = new Map<number, Phrase>()
  for (const { seat, phrase } of offers) {
    const isTaken = chosen.values().some(({ id }) => id === phrase.id)
    if (!isTaken && !chosen.has(seat)) chosen.set(seat, phrase)
  }
  const bestOf = (seat: number) =>
    item(
      offers.filter((offer) => offer.seat === seat),
      0,
    ).phrase
  return range(setup.seats).map((seat) => chosen.get(seat) ?? bestOf(seat))
}
