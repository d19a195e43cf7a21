import type { Store } from '@shared/bridge/events'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import { makeBackup } from './backups/making'
import { recoverGames } from './backups/recovery'
import { restorer } from './backups/restore'
import { rotateBackups } from './backups/rotation'
import { BackupSchedule } from './backups/schedule'
import type { Database } from './database'
import type { DraftPaths } from './drafts'
import { asRefusal, diskCause, isDamage } from './failures'
import type { RunStorageJob } from './jobs'
import { Paused } from './longWork'
import { forgetRecoveries } from './notices'
import { openStores } from './opening'
import type { FullRoster } from './roster'

export type DataFolder = Awaited<ReturnType<typeof openDataFolder>>

/** The open stores, looked after: backed up as they change, and recovered when damage shows. */
export async function openDataFolder(
  folder: string,
  runJob: RunStorageJob,
  onChange: (what: Store | 'notices') => void,
) {
  const schedule = new BackupSchedule()
  const { stores, notices, lock } = await openStores(folder, runJob, (what) => {
    if (what !== 'notices') schedule.markDue()
    onChange(what)
  })
  schedule.start(backUpIfDue)
  // What came before a crash, a recovery or an upgrade is in no backup yet.
  if (!stores.recent.isEmpty) schedule.markDue()

  /** Many calls may meet the same damage, and only the first has anything to recover. */
  function recover(damaged: Database): Promise<void> {
    return stores.longWork.run('wait', async () => {
      if (stores.games !== damaged) return
      await recoverGames(stores, runJob)
      // What was rescued has no second copy yet. If this fails, the next backup says so.
      await backUp(true).catch(() => schedule.markDue())
    })
  }

  /** Gives the games if they turn out to be damaged. */
  async function backUp(isInterim: boolean): Promise<Database | undefined> {
    if (!stores.canWrite || !schedule.takeDue()) return undefined
    try {
      await stores.recent.clearAfter(() => makeBackup(stores, runJob, { isInterim }))
    } catch (error) {
      // A bad copy may be the fault of the copying, so the live file gets its own check.
      if (!isDamage(error) || (await runJob('gamesAreWhole', { path: stores.gamesPath })))
        throw error
      return stores.games
    }
    await rotateBackups(folder, runJob)
    return undefined
  }

  async function backUpIfDue({ isInterim = false } = {}): Promise<void> {
    try {
      const damaged = await stores.longWork.run('go on', () => backUp(isInterim))
      if (damaged) await recover(damaged)
    } catch (error) {
      schedule.markDue()
      if (notices.list.some(({ type }) => type === 'backupFailed')) return
      notices.add({ type: 'backupFailed', reason: diskCause(error) ?? String(error) })
    }
  }

  /** Builds new games and their roster, while other changes wait. `failure` words a disk's refusal. */
  async function replace(
    failure: (cause: Phrase) => Phrase,
    build: (paths: DraftPaths) => Promise<FullRoster>,
  ): Promise<void> {
    stores.allowChange()
    try {
      await stores.longWork.run('wait', () =>
        stores.replace(async (draft) => ({
          roster: await build({ from: stores.gamesPath, draft }),
        })),
      )
    } catch (error) {
      throw asRefusal(error, failure)
    }
    // The recent changes need a backup to start from, but a few merges must not push out the others.
    await backUpIfDue({ isInterim: true })
  }

  // Another backup would only repeat the restored one, and push out the next to be tried.
  const restoring = restorer(stores, runJob, () => schedule.cancel())

  /** Runs `work`, and again after a pause or a recovery. It must change nothing when it throws. */
  async function retrying<T>(work: () => T | Promise<T>, hasRecovered = false): Promise<T> {
    const { games } = stores
    try {
      return await work()
    } catch (error) {
      if (error instanceof Paused) return error.until.then(() => retrying(work, hasRecovered))
      if (!isDamage(error)) throw error
      if (hasRecovered) throw new Refusal('damaged', phrase('refusal.gamesDamaged'))
      await recover(games)
      return retrying(work, true)
    }
  }

  function dismissNotices(): void {
    if (stores.canWrite) forgetRecoveries(folder)
    notices.dismiss()
  }

  /** The last work before closing. The stores stay usable, since a quit can be called off. */
  async function finish(): Promise<void> {
    // A recovery that no window has shown is told at the next start.
    if (stores.canWrite && notices.haveBeenShown) forgetRecoveries(folder)
    await backUpIfDue()
  }

  function close(): void {
    using cleanUp = new DisposableStack()
    cleanUp.use(lock)
    stores.close()
  }

  return {
    stores,
    notices,
    retrying,
    replace,
    ...restoring,
    backUpIfDue,
    dismissNotices,
    finish,
    close,
  }
}
