import { idsOf } from '@shared/bin'
import { erase } from '../../storage/bin/erasing'
import { listBin } from '../../storage/bin/listing'
import { bringBack, moveToBin } from '../../storage/bin/moving'
import { findDeleted } from '../../storage/bin/rows'
import { readRow } from '../../storage/rows'
import type { Context, Handlers } from '../context'
import { needTables } from '../tables'

const done = () => null

export function binHandlers(context: Context) {
  const { stores } = context
  return {
    listBin: ({ mostGames }) => listBin(stores, mostGames),
    moveToBin: ({ items }) => moveToBin(context, items).then(done),
    erase: ({ items }) => erase(context, items).then(done),

    bringBack({ items }) {
      for (const id of idsOf(items, 'game')) {
        const row = findDeleted(stores.games, id)
        const read = row && readRow(row)
        if (read && 'game' in read) needTables(read.game, read.game.seats.length)
      }
      return bringBack(context, items).then(done)
    },
  } satisfies Partial<Handlers>
}
