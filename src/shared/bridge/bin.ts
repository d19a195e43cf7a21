import * as z from 'zod'
import { BIN_TYPES, type BinListing } from '../model/bin'
import type { Player } from '../model/player'
import * as is from '../model/schemas'
import { aPlayer, takes } from './method'

const someItems = z.object({ items: z.array(z.object({ type: z.enum(BIN_TYPES), id: is.id })) })

export const bin = {
  /** What is in the bin already stays there, so asking twice does no harm. */
  moveToBin: takes(someItems).gives(),
  /** Gives one player's games to another, and moves the first to the bin. */
  mergePlayers: takes(aPlayer.extend({ intoId: is.id })).gives<Player>(),
  /** Bringing back a player who was merged undoes the merge. */
  bringBack: takes(someItems).gives(),
  /** From the backups too. With no items, it empties the bin. */
  erase: takes(someItems.partial()).gives(),
  listBin: takes(z.object({ mostGames: z.int().min(0) })).gives<BinListing>(),
}
