import type { lab } from '@shared/bridge/lab'
import type { Kind, Measure, Variant } from '@shared/games'
import { t } from '@shared/messages'
import { membersOf } from '@shared/model/group'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import { mean, median, type Distribution } from '../../engine/distribution'
import type { Setup } from '../../engine/rulebook'
import { openingChances } from '../../engine/summary'
import { BYTE_ORDER_MARK, csvLines } from '../../files/csv'
import { mapInSlices } from '../../work'
import { saveAs, type Context, type Handlers } from '../context'
import { checkDice, faceCounts } from './diceCheck'
import { buildTables } from '../tables'
import { experiments } from './experiments'
import { LAB_GAMES } from './games'
import type { LAB_JOBS } from './trials'

function exactShares<K extends Kind>({ kind, rules }: Variant<K>, seats: number, measure: Measure) {
  const measures: Partial<Record<Measure, (setup: Setup<K>) => Distribution>> =
    LAB_GAMES[kind].measures
  const shares = measures[measure]?.({ rules, seats })
  if (shares) return Array.from(shares)
  throw new Refusal(
    'bad-request',
    phrase('refusal.noMeasure', { game: phrase(`${kind}.title`), measure }),
  )
}

export function labHandlers(context: Context<typeof LAB_JOBS>) {
  const { runJob } = context
  return {
    ...experiments(context),

    async exactOutcome({ seats, measure, ...variant }) {
      await buildTables(variant, seats)
      const shares = exactShares(variant, seats, measure)
      const chances = openingChances(variant, seats)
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
