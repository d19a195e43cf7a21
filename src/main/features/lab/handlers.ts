import type { lab } from '@shared/bridge/lab'
import { t } from '@shared/messages'
import { SEATS } from '@shared/model/game'
import { membersOf } from '@shared/model/group'
import { mean, median } from '../../engine/distribution'
import { openingChances } from '../../engine/summary'
import { BYTE_ORDER_MARK, csvLines } from '../../files/csv'
import { mapInSlices } from '../../work'
import { saveAs, type Context, type Handlers } from '../context'
import { checkDice, faceCounts } from './diceCheck'
import { buildTables } from '../tables'
import { experiments } from './experiments'
import { exactShares } from './goes'
import type { LAB_JOBS } from './jobs'

export function labHandlers(context: Context<typeof LAB_JOBS>) {
  const { runJob } = context
  return {
    ...experiments(context),

    async exactOutcome(variant) {
      await buildTables(variant, SEATS.min)
      const shares = exactShares({ ...variant, seats: 1 })
      const chances = openingChances(variant, SEATS.min)
      return { shares, mean: mean(shares), median: median(shares), chances }
    },

    async saveTable({ fileName, rows, format, about }) {
      if (format === 'csv') {
        const lines = await mapInSlices(rows, (row) => csvLines([row]))
        return saveAs(context, fileName, 'csv', BYTE_ORDER_MARK + lines.join(''))
      }
      const sheets = [
        { name: t('file.tab.table'), rows },
        ...(about ? [{ name: t('file.tab.about'), rows: about }] : []),
      ]
      return saveAs(context, fileName, 'xlsx', await runJob('workbook', sheets))
    },

    checkDice({ playerId, groupId }) {
      const { games, profiles } = context.stores
      const members = groupId ? membersOf(profiles.players, groupId).map(({ id }) => id) : undefined
      const ids = playerId ? [playerId] : members
      return {
        app: checkDice(faceCounts(games, 'app', ids)),
        real: checkDice(faceCounts(games, 'real', ids)),
      }
    },
  } satisfies Handlers<typeof lab>
}
