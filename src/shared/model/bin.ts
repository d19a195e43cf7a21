// Recently deleted, or the bin. Whatever is deleted waits here, whole, until the user erases it.
import type { Kind } from '../games'
import type { GameListing } from './game'
import type { Activity, Group } from './group'
import type { Player } from './player'

export const BIN_TYPES = ['game', 'activity', 'player', 'group'] as const

export interface BinItem {
  type: (typeof BIN_TYPES)[number]
  id: string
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

export const idsOf = (items: BinItem[], type: BinItem['type']): string[] =>
  items.flatMap((item) => (item.type === type ? item.id : []))
