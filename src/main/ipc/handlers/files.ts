import { basename } from 'node:path'
import type { AppEvent } from '@shared/events'
import type { Player } from '@shared/player'
import { Refusal, unwrap } from '@shared/result'
import type { ImportReport } from '@shared/transfer'
import type { Supervisor } from '../../jobs/supervisor'
import { countGamesIn, findBackups, profilesIn } from '../../storage/backups'
import { attempt } from '../../storage/failures'
import type { Loan } from '../../storage/library'
import type { Context, Handlers } from '../context'

export function fileHandlers({ library, desktop, runJob }: Context) {
  /** Stops the transfer that is running, or still waiting for a backup to end. */
  const stops = new Set<AbortController>()

  async function transfer<T>(work: (report: Supervisor['report'], loan: Loan) => Promise<T>) {
    const stop = new AbortController()
    const report = (event: AppEvent) => {
      desktop.emit(event)
      return Promise.resolve(!stop.signal.aborted)
    }
    const run = () => library.lend((loan) => work(report, loan))
    stops.add(stop)
    try {
      return await run().catch(async (error: unknown) => {
        if (!(error instanceof Refusal) || error.code !== 'damaged') throw error
        // The dispatcher would recover too, but its second try would ask for the file again.
        await library.recover()
        return run()
      })
    } finally {
      stops.delete(stop)
    }
  }

  async function importPath(path: string): Promise<ImportReport> {
    const result = await transfer(async (report, { writeProfiles, holdReaders }) => {
      const { players } = library.profiles
      const addPlayers = (newcomers: Player[]) => {
        // The commit comes next, and locks the file until it is done.
        holdReaders()
        return attempt(() => writeProfiles({ players: [...players, ...newcomers] }))
      }
      try {
        const request = { path, folder: library.folder, players }
        return unwrap(await runJob('importFile', request, { report, addPlayers }))
      } catch (error) {
        if (library.profiles.players !== players) await attempt(() => writeProfiles({ players }))
        if (!(error instanceof Refusal) || error.code === 'cancelled') throw error
        throw new Refusal(error.code, `${basename(path)} was not imported. ${error.message}`)
      }
    })
    await library.backUpNow()
    return result
  }

  const importIfAny = (path?: string | null) => (path ? importPath(path) : null)

  return {
    importFile: async () => importIfAny(await desktop.askToOpen()),
    importOpened: () => importIfAny(desktop.takeOpenedFile()),
    importDropped: ({ path }) => importPath(path),

    async exportFile({ format = 'mudlark', ...scope }) {
      if (scope.gameId !== undefined) library.game(scope.gameId)
      const what = format === 'csvThrows' ? 'throws' : scope.gameId ? 'game' : 'games'
      // Swedish dates are ISO dates, in local time.
      const name = `Mudlark ${what} ${new Date().toLocaleDateString('sv')}`
      const path = await desktop.askToSave(name, format === 'mudlark' ? 'mudlark' : 'csv')
      if (path === null) return null

      const { games, damaged } = await transfer(async (report) => {
        const request = { path, folder: library.folder, players: library.profiles.players, format }
        return unwrap(await runJob('exportFile', { ...request, ...scope }, { report }))
      })
      if (damaged.length > 0) library.setAside(damaged)
      return { fileName: basename(path), games }
    },

    cancelTransfer() {
      for (const stop of stops) stop.abort()
      return null
    },

    listBackups: () =>
      findBackups(library.folder).flatMap((backup) => {
        const games = countGamesIn(backup)
        const players = profilesIn(backup)?.players.length
        if (games === null || players === undefined) return []
        return { id: backup.id, madeAt: backup.madeAt, games, players }
      }),

    async restoreBackup({ backupId }) {
      const backup = findBackups(library.folder).find(({ id }) => id === backupId)
      if (!backup) throw new Refusal('not-found', 'That backup is no longer there.')
      await library.restore(backup)
      return null
    },
  } satisfies Partial<Handlers>
}
