import { basename } from 'node:path'
import type { transfer } from '@shared/bridge/transfer'
import { t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import type { ImportReport } from '@shared/model/transfer'
import { asRefusal } from '../../storage/failures'
import { findRow, loadGame, removeGame } from '../../storage/games'
import { damagedPath } from '../../storage/layout'
import { groupsInUse, type FullRoster } from '../../storage/roster'
import { readRow } from '../../storage/rows'
import type { Work } from '../../work'
import { saveAs, type Context, type Handlers } from '../context'
import type { TRANSFER_JOBS } from './jobs'
import { saveAside } from './setAside'

export function transferHandlers(context: Context<typeof TRANSFER_JOBS>) {
  const { stores, notices, retrying, backUpIfDue, desktop, runJob } = context

  const roster = (): FullRoster => ({
    players: stores.profiles.players,
    groups: groupsInUse(stores.games, stores.profiles),
    bin: stores.profiles.bin,
  })

  /** The dispatcher would try again too, but that would ask for the file again. */
  const whileChangesAreRefused = <T>(transfer: () => Promise<T>): Promise<T> =>
    retrying(() => {
      stores.longWork.allowChange()
      return stores.longWork.run('are refused', transfer)
    })

  async function importPath(path: string, work: Work): Promise<ImportReport> {
    try {
      const { report, isUnchanged } = await whileChangesAreRefused(() =>
        stores.replace(async (draft) => {
          const request = { path, draft, from: stores.gamesPath, roster: roster() }
          const { mended, ...imported } = await runJob('importFile', request, work)
          for (const row of mended) saveAside(stores, row)
          return imported
        }),
      )
      if (!isUnchanged) await backUpIfDue()
      return report
    } catch (thrown) {
      const error = asRefusal(thrown, (cause) => phrase('file.gamesNotSaved', { cause }))
      if (!(error instanceof Refusal) || error.code === 'cancelled') throw error
      throw new Refusal(
        error.code,
        phrase('file.notImported', { fileName: basename(path), problem: error.reason }),
      )
    }
  }

  const importIfAny = (path: string | null | undefined, work: Work) =>
    path ? importPath(path, work) : null

  return {
    importFile: async (_, work) => importIfAny(await desktop.askToOpen(), work),
    importOpened: (_, work) => importIfAny(desktop.takeOpenedFile(), work),
    importDropped: ({ path }, work) => importPath(path, work),

    async exportFile({ format = 'mudlark', ...scope }, work) {
      if (scope.gameId !== undefined) loadGame(stores.games, scope.gameId)
      const contents = format === 'csvThrows' ? 'throws' : scope.gameId ? 'game' : 'games'
      // Swedish dates are ISO dates, in local time.
      const name = t('file.name.export', { contents, day: new Date().toLocaleDateString('sv') })
      const path = await desktop.askToSave(
        name,
        format === 'mudlark' || format === 'xlsx' ? format : 'csv',
      )
      if (path === null) return null

      const counts = await whileChangesAreRefused(() => {
        const source = { dataFolder: stores.folder, gamesPath: stores.gamesPath, roster: roster() }
        return runJob('exportFile', { path, format, ...source, ...scope }, work)
      })
      return { fileName: basename(path), ...counts }
    },

    saveImage: ({ fileName, type, bytes }) => saveAs(context, fileName, type, bytes),

    setGameAside({ gameId }) {
      const row = findRow(stores.games, gameId)
      if (!row) throw new Refusal('not-found', phrase('refusal.noGame'))
      const read = readRow(row)
      if ('game' in read) throw new Refusal('bad-request', phrase('refusal.gameNotDamaged'))
      if (read.problem === 'our-fault') throw read.refusal
      const everyone = stores.profiles.players.map(({ id }) => id)
      stores.writeGames((db) => {
        saveAside(stores, row)
        removeGame(db, row)
      }, everyone)
      notices.add({ type: 'gamesSetAside', count: 1, keptIn: damagedPath(stores.folder) })
    },
  } satisfies Handlers<typeof transfer>
}
