import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import { asRefusal } from '../failures'
import type { RunStorageJob } from '../jobs'
import { storePath } from '../layout'
import type { Stores } from '../stores'
import { profilesIn } from './contents'
import { findBackups } from './list'
import { makeBackup, writeLabel } from './making'

/** Each stores' revision just after its latest restore. */
const restoredAt = new WeakMap<Stores, number>()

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
    const roster = profilesIn(backup)
    if (!roster || !(await runJob('gamesAreWhole', { path: from }))) {
      throw new Refusal('damaged', phrase('refusal.backupDamaged'))
    }
    await runJob('copyGames', { from, draft })
    const isRepeat = restoredAt.get(stores) === stores.revision
    return {
      profiles: { players: roster.players, groups: roster.groups },
      copy: await makeBackup(stores, runJob, { before: 'restore', isRepeat }),
    }
  }

  async function restore() {
    const { copy } = await stores.replace(build)
    restoredAt.set(stores, stores.revision)
    // This only guides a recovery until the next backup, and the restore has happened without it.
    await writeLabel(copy.path, { ...copy, restored: backupId }).catch(() => undefined)
  }

  stores.allowChange()
  try {
    await stores.longWork.run('are refused', restore)
  } catch (error) {
    throw asRefusal(error, (cause) => phrase('refusal.notRestored', { cause }))
  }
}
