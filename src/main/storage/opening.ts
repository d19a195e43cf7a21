import type { Store } from '@shared/bridge/events'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import { disownLaterBackups, makeBackup } from './backups/making'
import {
  areGamesBehind,
  bestProfiles,
  recoverGames,
  recoverProfiles,
  replaceOrShow,
} from './backups/recovery'
import { connect, connectToRead } from './connection'
import { isDamage, orNull } from './failures'
import { inspect, type Inspection } from './inspection'
import type { RunStorageJob } from './jobs'
import { storePath } from './layout'
import { migrate } from './migrations'
import { Notices } from './notices'
import { NO_PROFILES, readRosterCopy } from './profiles'
import { discardDraft, folderOf, swap } from './replacement'
import { Stores } from './stores'
import { takeWriteLock } from './writeLock'

const NEWER = new Refusal('newer-data', phrase('refusal.newerData'))

/** Becomes the folder's writer, and finishes or undoes a replacement that was cut short. */
function takeOver(folder: string): { lock?: Disposable; trouble?: unknown } {
  let lock
  try {
    lock = takeWriteLock(folder)
    discardDraft(folder)
    swap(folder)
    return { lock }
  } catch (trouble) {
    return { lock, trouble }
  }
}

async function upgradeGames(stores: Stores, runJob: RunStorageJob): Promise<void> {
  const from = storePath(folderOf(stores.folder, 'games'), 'games')
  try {
    await replaceOrShow(stores, async (draft) => {
      await runJob('copyGames', { from, draft })
      if (stores.canWrite) {
        using games = connectToRead(from)
        if (stores.profiles.rosterRevision === 0) await disownLaterBackups(stores.folder)
        await makeBackup({ folder: stores.folder, games, profiles: stores.profiles }, runJob, {
          before: 'upgrade',
        })
      }
      return {}
    })
  } catch (error) {
    if (!isDamage(error)) throw error
    await recoverGames(stores, runJob)
  }
}

async function bringUpGames(
  stores: Stores,
  found: Inspection,
  runJob: RunStorageJob,
): Promise<void> {
  if (found.games === 'lost') return recoverGames(stores, runJob)
  if (areGamesBehind(stores.folder, found)) return recoverGames(stores, runJob, true)
  if (found.games === 'older') return upgradeGames(stores, runJob)
  if (found.games === 'none yet') {
    if (!stores.canWrite) return
    using fresh = connect(storePath(stores.folder, 'games'))
    migrate(fresh)
  }
  stores.openGames()
}

/** A kill can leave the games' copy behind. If this fails, the next change of the roster mends it. */
function updateRosterCopy(stores: Stores): void {
  const { rosterRevision = 0 } = readRosterCopy(stores.games) ?? {}
  if (rosterRevision < stores.profiles.rosterRevision) orNull(() => stores.writeRoster({}))
}

/** Opens both stores, upgrading or recovering them if it must. What it cannot save, it only shows. */
export async function openStores(
  folder: string,
  runJob: RunStorageJob,
  onChange: (what: Store | 'notices') => void,
) {
  const { lock, ...start } = takeOver(folder)
  const found = inspect(folder, !start.trouble)
  const trouble = start.trouble ?? found.trouble

  const isNewer = found.games === 'newer'
  const { profiles, recovery } = bestProfiles(folder, found)
  const notices = new Notices(folder, () => onChange('notices'))
  const stores = new Stores(folder, isNewer ? NO_PROFILES : profiles, notices, onChange)

  if (isNewer) stores.stopWriting(NEWER)
  else {
    if (trouble) stores.stopWriting(trouble)
    if (recovery) await recoverProfiles(stores, notices, recovery)
    await bringUpGames(stores, found, runJob).catch((error: unknown) => stores.stopWriting(error))
    updateRosterCopy(stores)
  }
  return { stores, notices, lock }
}
