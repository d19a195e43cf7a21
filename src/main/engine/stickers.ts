import type { Kind, StickerId } from '@shared/games'
import { range } from '@shared/lists'
import { stickersOf } from '@shared/stickers'
import type { Replay } from './fold'
import { momentsOf } from './moments'

/** A sticker, and the frame in which a seat first earned it in one game. */
export interface Earning {
  seat: number
  id: StickerId
  at: number
}

export function stickersIn<K extends Kind>(replayed: Replay<K>): Earning[] {
  const moments = momentsOf(replayed)
  return stickersOf(replayed.kind).flatMap((id) => {
    const earns = replayed.mode.stickers[id]
    return range(replayed.setup.seats).flatMap((seat) => {
      const at = 1 + moments.findIndex((moment) => moment.event.seat === seat && earns(moment))
      return at > 0 ? { seat, id, at } : []
    })
  })
}
