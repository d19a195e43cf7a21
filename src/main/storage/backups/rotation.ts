import type { RunStorageJob } from '../jobs'
import { storePath } from '../layout'
import { profilesIn } from './contents'
import { findBackups, type Backup } from './list'
import { discardBackup } from './making'

const NEWEST_KEPT = 5
const EARLIER_DAYS_KEPT = 5
/** Of each kind: made before a restore, made before an upgrade, and of other data. */
const PROTECTED_KEPT = 3

const dayOf = (backup?: Backup) => backup?.madeAt.slice(0, 10)

function protectedIn(backups: Backup[]): Backup[] {
  const kinds = Map.groupBy(backups, ({ before, isOfOtherData }) =>
    isOfOtherData ? 'other' : before,
  )
  return [...kinds].flatMap(([kind, ofKind]) => (kind ? ofKind.slice(0, PROTECTED_KEPT) : []))
}

/** Keeps the newest backups, and the last of some earlier days. A damaged one fills no place. */
export async function rotateBackups(folder: string, runJob: RunStorageJob): Promise<void> {
  const all = findBackups(folder)
  const spared = protectedIn(all)
  const passed = all.filter(
    (backup, place) =>
      backup.isInterim && !spared.includes(backup) && dayOf(backup) === dayOf(all[place - 1]),
  )
  for (const backup of passed) await discardBackup(folder, backup)
  const backups = all.filter((backup) => !spared.includes(backup) && !passed.includes(backup))
  if (backups.length <= NEWEST_KEPT) return

  const days = new Set()
  let kept = 0
  for (const backup of backups) {
    const day = dayOf(backup)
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
