import type { Kind, StickerId } from '@shared/games'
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
  const { kind, mode } = replayed
  const earnings: Earning[] = []
  for (const [seat, moments] of momentsOf(replayed).entries()) {
    for (const id of stickersOf(kind)) {
      const first = moments.find(mode.stickers[id])
      if (first) earnings.push({ seat, id, at: first.at })
    }
  }
  return earnings
}
