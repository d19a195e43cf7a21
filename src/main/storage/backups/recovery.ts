import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { Store } from '@shared/events'
import { isDamage } from '../failures'
import type { RunStorageJob } from '../jobs'
import { placeForDamaged, storePath } from '../layout'
import type { Notices } from '../notices'
import type { Build, Stores } from '../stores'
import { newestProfiles } from './contents'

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

export async function recoverProfiles(stores: Stores, notices: Notices): Promise<void> {
  const { profiles, upTo } = newestProfiles(stores.folder)
  const recovery = { type: 'recovered', store: 'profiles', upTo, keptAs: null, rescued: 0 } as const
  try {
    const keptAs = placeFor(stores, 'profiles')
    await stores.replace(() => Promise.resolve({ profiles, recovery: { ...recovery, keptAs } }))
  } catch (error) {
    stores.stopWriting(error)
    notices.add({ ...recovery, isUnsaved: true })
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
    const { players } = stores.profiles
    const found = await runJob('rescueGames', { folder, draft, players })
    const keptAs = placeFor(stores, 'games')
    return { recovery: { type: 'recovered', store: 'games', keptAs, ...found } }
  })
}
