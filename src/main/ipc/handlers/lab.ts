import { randomInt } from 'node:crypto'
import type { AppEvent } from '@shared/events'
import { t } from '@shared/messages'
import { BYTE_ORDER_MARK, csvLines } from '../../files/csv'
import { exactOutcome } from '../../lab/measures'
import { mapInSlices } from '../../pacer'
import type { Context, Handlers } from '../context'
import { saveAs } from '../saveAs'
import { needTables } from '../tables'

export function labHandlers(context: Context) {
  const { desktop, runJob } = context
  /** Only the latest run may go on, so starting one stops the one before. */
  let latestRun = 0

  return {
    exactOutcome(experiment) {
      needTables(experiment, experiment.seats)
      return exactOutcome(experiment)
    },

    simulate({ seed = randomInt(100_000), ...experiment }) {
      const run = ++latestRun
      const report = (event: AppEvent) => {
        if (run === latestRun) desktop.emit(event)
        return Promise.resolve(run === latestRun)
      }
      return runJob('simulate', { ...experiment, seed }, report)
    },

    stopSimulation() {
      latestRun++
      return null
    },

    async saveTable({ fileName, rows, format = 'csv', about }) {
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

    saveImage: ({ fileName, png }) => saveAs(context, fileName, 'png', png),
  } satisfies Partial<Handlers>
}
