import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import { asRefusal } from '../failures'
import type { RunStorageJob } from '../jobs'
import { storePath } from '../layout'
import type { Stores } from '../stores'
import { findBackups, profilesIn } from './list'
import { makeBackup } from './making'

/** Goes back to a backup. Today's data is backed up first, so this can be undone the same way. */
export async function restoreBackup(
  stores: Stores,
  runJob: RunStorageJob,
  backupId: string,
): Promise<void> {
  async function build(draft: string) {
    const backup = findBackups(stores.folder).find(({ id }) => id === backupId)
    if (!backup) throw new Refusal('not-found', phrase('refusal.backupGone'))
    const from = storePath(backup.path, 'games')
    const players = profilesIn(backup)?.players
    if (!players || !(await runJob('gamesAreWhole', { path: from }))) {
      throw new Refusal('damaged', phrase('refusal.backupDamaged'))
    }
    await runJob('copyGames', { from, draft })
    await makeBackup(stores, runJob, 'restore')
    return { profiles: { players } }
  }

  stores.allowChange()
  try {
    await stores.longWork.run('wait', () => stores.replace(build))
  } catch (error) {
    throw asRefusal(error, (cause) => phrase('refusal.notRestored', { cause }))
  }
}
