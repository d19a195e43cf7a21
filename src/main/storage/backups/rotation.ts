import type { RunStorageJob } from '../jobs'
import { GRACE, storePath } from '../layout'
import { profilesIn } from './contents'
import { findBackups, type Backup } from './list'
import { discardBackup } from './making'

const NEWEST_KEPT = 5
const EARLIER_DAYS_KEPT = 5

const isProtected = ({ before, madeAt }: Backup) =>
  before !== undefined && Date.now() - Date.parse(madeAt) <= GRACE

/** Keeps the newest backups, and the last of some earlier days. A damaged one fills no place. */
export async function rotateBackups(folder: string, runJob: RunStorageJob): Promise<void> {
  const all = findBackups(folder)
  // Someone who has just restored one backup may be about to try another.
  if (all[1]?.before === 'restore') return
  const backups = all.filter((backup) => !isProtected(backup))
  if (backups.length <= NEWEST_KEPT) return

  const days = new Set<string>()
  let kept = 0
  for (const backup of backups) {
    const day = backup.madeAt.slice(0, 10)
    const wanted = kept < NEWEST_KEPT || (!days.has(day) && kept < NEWEST_KEPT + EARLIER_DAYS_KEPT)
    const path = storePath(backup.path, 'games')
    if (!wanted) {
      await discardBackup(folder, backup)
    } else if (profilesIn(backup) && (await runJob('gamesAreWhole', { path }))) {
      kept++
      days.add(day)
    }
  }
}
