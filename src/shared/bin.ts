// Recently deleted, or the bin. Whatever is deleted waits here, whole, until the user erases it.
import * as z from 'zod'
import type { GameListing } from './game'
import type { Kind } from './games'
import type { Activity, Group } from './group'
import type { Player } from './player'
import * as is from './schemas'

const binItem = z.object({ type: z.enum(['game', 'activity', 'player', 'group']), id: is.id })
export type BinItem = z.output<typeof binItem>

const someItems = z.object({ items: z.array(binItem) })

export const binRequests = {
  /** What is in the bin already stays there, so asking twice does no harm. */
  moveToBin: someItems,
  /** Bringing back a player who was merged undoes the merge. */
  bringBack: someItems,
  /** From the backups too. With no items, it empties the bin. */
  erase: someItems.partial(),
  listBin: z.object({ mostGames: z.int().min(0) }),
}

/** What went with a group is counted in it, and not listed. */
export interface BinListing {
  /** Everything that could be listed. */
  count: number
  groups: { group: Group; deletedAt: string; players: number; games: number; activities: number }[]
  players: { player: Player; deletedAt: string; mergedInto: string | null }[]
  activities: (Pick<Activity, 'id' | 'groupId' | 'kind'> & {
    deletedAt: string
    /** Null if it cannot be read. */
    about: { game: Kind; savedAt: string } | null
  })[]
  /** The latest to be deleted first. `game` is null if it cannot be read. */
  games: { id: string; groupId: string; deletedAt: string; game: GameListing | null }[]
}

export interface BinReplies {
  moveToBin: null
  bringBack: null
  erase: null
  listBin: BinListing
}

export const idsOf = (items: BinItem[], type: BinItem['type']): string[] =>
  items.flatMap((item) => (item.type === type ? item.id : []))
