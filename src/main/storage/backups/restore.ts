import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import { asRefusal } from '../failures'
import type { RunStorageJob } from '../jobs'
import { storePath } from '../layout'
import type { Stores } from '../stores'
import { profilesIn } from './contents'
import { findBackups } from './list'
import { makeBackup, putFirst } from './making'

/** Restores backups. A run of restores with no change between them is undone as one. */
export function restorer(stores: Stores, runJob: RunStorageJob, onRestored: () => void) {
  /** The copy made before the latest run, and the stores' revision at its end. */
  let latest: { copyId: string; revision: number } | undefined
  const copyBeforeRun = () => (latest?.revision === stores.revision ? latest.copyId : undefined)

  async function build(backupId: string, draft: string) {
    const backup = findBackups(stores.folder).find(({ id }) => id === backupId)
    if (!backup) throw new Refusal('not-found', phrase('refusal.backupGone'))
    const from = storePath(backup.path, 'games')
    const roster = profilesIn(backup)
    if (!roster || !(await runJob('gamesAreWhole', { path: from }))) {
      throw new Refusal('damaged', phrase('refusal.backupDamaged'))
    }
    await runJob('copyGames', { from, draft })
    const copyId = copyBeforeRun() ?? (await makeBackup(stores, runJob, { before: 'restore' }))
    return { roster, copyId }
  }

  async function restoreBackup(backupId: string): Promise<void> {
    stores.allowChange()
    try {
      await stores.longWork.run('are refused', async () => {
        const { copyId } = await stores.replace((draft) => build(backupId, draft))
        latest = { copyId, revision: stores.revision }
        // If this fails, the restore has still happened, and the next backup goes first.
        await putFirst(stores.folder, backupId).then(onRestored, () => undefined)
      })
    } catch (error) {
      throw asRefusal(error, (cause) => phrase('refusal.notRestored', { cause }))
    }
  }

  async function undoRestore(): Promise<void> {
    const copyId = copyBeforeRun()
    if (!copyId) throw new Refusal('stale', phrase('refusal.changedSinceRestore'))
    await restoreBackup(copyId)
  }

  return { restoreBackup, undoRestore, canUndoRestore: () => copyBeforeRun() !== undefined }
}
