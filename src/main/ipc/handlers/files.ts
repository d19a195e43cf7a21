import { basename } from 'node:path'
import type { Report } from '@shared/events'
import { t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import type { ImportReport } from '@shared/transfer'
import { saveAside } from '../../files/salvage'
import { listBackups } from '../../storage/backups/contents'
import type { FullRoster } from '../../storage/bin/roster'
import { asRefusal } from '../../storage/failures'
import { loadGame } from '../../storage/games'
import { groupsInUse } from '../../storage/groups'
import type { Context, Handlers } from '../context'

export function fileHandlers(context: Context) {
  const { stores, retrying, backUpIfDue, desktop, runJob } = context
  /** Stops the transfer that is running, or still waiting for a backup to end. */
  const stops = new Set<AbortController>()

  const roster = (): FullRoster => ({
    players: stores.profiles.players,
    groups: groupsInUse(stores.games, stores.profiles),
    bin: stores.profiles.bin,
  })

  async function transfer<T>(work: (report: Report) => Promise<T>): Promise<T> {
    const stop = new AbortController()
    const report: Report = (event) => {
      desktop.emit(event)
      return Promise.resolve(!stop.signal.aborted)
    }
    stops.add(stop)
    try {
      // The dispatcher would try again too, but that would ask for the file again.
      return await retrying(() => {
        stores.longWork.allowChange()
        return stores.longWork.run('are refused', () => work(report))
      })
    } finally {
      stops.delete(stop)
    }
  }

  async function importPath(path: string): Promise<ImportReport> {
    try {
      const { report, isUnchanged } = await transfer((tell) =>
        stores.replace(async (draft) => {
          const request = { path, draft, from: stores.gamesPath, roster: roster() }
          const { mended, ...imported } = await runJob('importFile', request, tell)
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

  const importIfAny = (path?: string | null) => (path ? importPath(path) : null)

  return {
    importFile: async () => importIfAny(await desktop.askToOpen()),
    importOpened: () => importIfAny(desktop.takeOpenedFile()),
    importDropped: ({ path }) => importPath(path),

    async exportFile({ format = 'mudlark', ...scope }) {
      if (scope.gameId !== undefined) loadGame(stores.games, scope.gameId)
      const contents = format === 'csvThrows' ? 'throws' : scope.gameId ? 'game' : 'games'
      // Swedish dates are ISO dates, in local time.
      const name = t('file.name.export', { contents, day: new Date().toLocaleDateString('sv') })
      const path = await desktop.askToSave(
        name,
        format === 'mudlark' || format === 'xlsx' ? format : 'csv',
      )
      if (path === null) return null

      const counts = await transfer((report) => {
        const source = { dataFolder: stores.folder, gamesPath: stores.gamesPath, roster: roster() }
        return runJob('exportFile', { path, format, ...source, ...scope }, report)
      })
      return { fileName: basename(path), ...counts }
    },

    cancelTransfer() {
      for (const stop of stops) stop.abort()
      return null
    },

    listBackups: () => listBackups(stores.folder),
    restoreBackup: ({ backupId }) => context.restoreBackup(backupId).then(() => null),
    undoRestore: () => context.undoRestore().then(() => null),
  } satisfies Partial<Handlers>
}
