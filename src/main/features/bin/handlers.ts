import type { bin } from '@shared/bridge/bin'
import { idsOf } from '@shared/model/bin'
import { findDeleted } from '../../storage/deleted'
import { readRow } from '../../storage/rows'
import { withEarnedHat } from '../../storage/stickers'
import type { Handlers } from '../context'
import { buildTables } from '../tables'
import { erase } from './erasing'
import { listBin } from './listing'
import { bringBack, mergePlayers, moveToBin, type BinContext } from './moving'

export function binHandlers(context: BinContext) {
  const { stores } = context
  return {
    listBin: ({ mostGames }) => listBin(stores, mostGames),
    moveToBin: ({ items }) => moveToBin(context, items),
    erase: ({ items }) => erase(context, items),
    mergePlayers: async ({ playerId, intoId }) => {
      const merged = await mergePlayers(context, playerId, intoId)
      return withEarnedHat(stores.games, merged)
    },

    async bringBack({ items }) {
      for (const id of idsOf(items, 'game')) {
        const row = findDeleted(stores.games, id)
        const read = row && readRow(row)
        if (read && 'game' in read) await buildTables(read.game, read.game.seats.length)
      }
      return bringBack(context, items)
    },
  } satisfies Handlers<typeof bin>
}
