import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { Recovery, Store } from '@shared/bridge/events'
import { isDamage, orNull } from '../failures'
import type { Inspection } from '../inspection'
import type { RunStorageJob } from '../jobs'
import { placeForDamaged, storePath } from '../layout'
import type { Notices } from '../notices'
import { NO_PROFILES, parseProfiles, type Profiles, type StoredRoster } from '../profiles'
import { ownersIn } from '../roster'
import type { Build, Stores } from '../stores'
import { backupsFor, profilesIn } from './contents'
import { findBackups } from './list'
import { recentProfiles } from './recent'

/** Replaces the games. If that cannot be saved, the files stay as they are and it is only shown. */
export async function replaceOrShow(stores: Stores, build: Build): Promise<void> {
  try {
    await stores.replace(build)
  } catch (error) {
    if (isDamage(error)) throw error
    stores.stopWriting(error)
    await stores.showFromMemory(build)
  }
}

/** Where the swap will keep a damaged store. Null if there is no file, or will be no swap. */
function placeFor({ folder, canWrite }: Stores, store: Store): string | null {
  const path = storePath(folder, store)
  return canWrite && existsSync(path) ? placeForDamaged(folder, basename(path)) : null
}

type ProfilesRecovery = Omit<Recovery, 'keptAs'>

function spareProfiles(folder: string): { profiles: Profiles; upTo?: string | null } {
  const recent = orNull(() => parseProfiles(recentProfiles(folder)))
  if (recent) return { profiles: recent }
  for (const backup of findBackups(folder)) {
    const profiles = profilesIn(backup)
    if (profiles) return { profiles, upTo: backup.madeAt }
  }
  return { profiles: NO_PROFILES, upTo: null }
}

/** Another folder's file may have a higher revision, but does not know these players. */
function isLaterThan(profiles: Profiles, copy: StoredRoster): boolean {
  const owners = ownersIn(profiles)
  return (
    profiles.rosterRevision >= copy.rosterRevision && copy.players.every(({ id }) => owners.has(id))
  )
}

/** A kill also leaves the games' roster behind, but then no spare copy has the file's either. */
export function areGamesBehind(
  folder: string,
  { games, profiles, rosterCopy }: Inspection,
): boolean {
  if (typeof profiles === 'string' || (games !== 'good' && games !== 'older')) return false
  if (profiles.rosterRevision <= (rosterCopy?.rosterRevision ?? 0)) return false
  const spare = spareProfiles(folder).profiles
  return spare.rosterRevision === profiles.rosterRevision && isLaterThan(profiles, spare)
}

/** The latest profiles that there are, with a recovery if those are not the ones in the file. */
export function bestProfiles(
  folder: string,
  found: Inspection,
): { profiles: Profiles; recovery?: ProfilesRecovery } {
  const { profiles, rosterCopy } = found
  if (profiles === 'newer') return { profiles: NO_PROFILES }
  const isLost = profiles === 'lost'
  if (
    !isLost &&
    (!rosterCopy || isLaterThan(profiles, rosterCopy) || areGamesBehind(folder, found))
  )
    return { profiles }

  const spare = spareProfiles(folder)
  const isWhole = rosterCopy !== null || spare.upTo === undefined
  return {
    profiles: { ...(spare.upTo === null && !isLost ? profiles : spare.profiles), ...rosterCopy },
    recovery: {
      ...{ type: 'recovered', store: 'profiles', rescued: 0 },
      ...(isWhole ? { upTo: null, isWhole } : { upTo: spare.upTo ?? null }),
      ...(!isLost && { wasOutdated: true }),
    },
  }
}

/** Saves the profiles that the stores were opened with. */
export async function recoverProfiles(stores: Stores, notices: Notices, found: ProfilesRecovery) {
  try {
    const keptAs = placeFor(stores, 'profiles')
    await stores.replace(() => Promise.resolve({ recovery: { ...found, keptAs } }))
  } catch (error) {
    stores.stopWriting(error)
    notices.add({ ...found, keptAs: null, isUnsaved: true })
  }
}

/** Replaces the games with their newest whole backup, and all that can be rescued since. */
export async function recoverGames(
  stores: Stores,
  runJob: RunStorageJob,
  wasOutdated = false,
): Promise<void> {
  const { folder } = stores
  const damaged = storePath(folder, 'games')
  // A file that was removed while open can still be read through its connection.
  if (stores.gamesPath === damaged && !existsSync(damaged)) {
    await stores.games.copyTo(damaged).catch(() => undefined)
  }
  await replaceOrShow(stores, async (draft) => {
    const backups = backupsFor(folder, stores.profiles)
    const owners = ownersIn(stores.profiles)
    const found = await runJob('rescueGames', { folder, draft, backups, owners, wasOutdated })
    const keptAs = placeFor(stores, 'games')
    return {
      recovery: {
        type: 'recovered',
        store: 'games',
        keptAs,
        ...found,
        ...(wasOutdated && { wasOutdated }),
      },
    }
  })
}
