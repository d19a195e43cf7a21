import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { Recovery, Store } from '@shared/events'
import { ownersIn } from '../bin/roster'
import { isDamage, orNull } from '../failures'
import type { Inspection } from '../inspection'
import type { RunStorageJob } from '../jobs'
import { placeForDamaged, storePath } from '../layout'
import type { Notices } from '../notices'
import { NO_PROFILES, parseProfiles, type Profiles } from '../profiles'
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

/** The latest profiles that there are, with a recovery if those are not the ones in the file. */
export function bestProfiles(
  folder: string,
  { profiles, rosterCopy }: Inspection,
): { profiles: Profiles; recovery?: ProfilesRecovery } {
  if (profiles === 'newer') return { profiles: NO_PROFILES }
  const isLost = profiles === 'lost'
  if (!isLost && profiles.rosterRevision >= (rosterCopy?.rosterRevision ?? 0)) return { profiles }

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
export async function recoverGames(stores: Stores, runJob: RunStorageJob): Promise<void> {
  const { folder } = stores
  const damaged = storePath(folder, 'games')
  // A file that was removed while open can still be read through its connection.
  if (stores.gamesPath === damaged && !existsSync(damaged)) {
    await stores.games.copyTo(damaged).catch(() => undefined)
  }
  await replaceOrShow(stores, async (draft) => {
    const backups = backupsFor(folder, stores.profiles)
    const owners = ownersIn(stores.profiles)
    const found = await runJob('rescueGames', { folder, draft, backups, owners })
    const keptAs = placeFor(stores, 'games')
    return { recovery: { type: 'recovered', store: 'games', keptAs, ...found } }
  })
}
