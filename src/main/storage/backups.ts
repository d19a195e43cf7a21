import { existsSync, readdirSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Database } from './database'
import { Damage } from './failures'
import { countGames } from './history'
import { backupsPath, fileStamp, storePath } from './layout'
import { readProfiles, writeProfiles, type Profiles } from './profiles'
import { rename } from './rename'

export interface Backup {
  id: string
  path: string
  madeAt: string
}

/** Whether the database at this path is whole. Slow for a long history, so a worker answers. */
export type CheckGames = (path: string) => Promise<boolean>

const NEWEST_KEPT = 5
const EARLIER_DAYS_KEPT = 5
const DRAFT = 'partial'
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)$/

/** Newest first, whether or not they are still whole. */
export function findBackups(folder: string): Backup[] {
  const root = backupsPath(folder)
  let names: string[]
  try {
    names = readdirSync(root)
  } catch {
    return []
  }
  return names
    .filter((id) => NAME.test(id))
    .sort()
    .reverse()
    .map((id) => ({ id, path: join(root, id), madeAt: id.replace(NAME, '$1:$2:$3.$4') }))
}

export function profilesIn({ path }: Backup): Profiles | null {
  try {
    const profiles = existsSync(path) ? readProfiles(path) : null
    return profiles === 'newer' ? null : profiles
  } catch {
    return null
  }
}

export function countGamesIn({ path }: Backup): number | null {
  try {
    using db = new Database(storePath(path, 'games'), { readOnly: true })
    return countGames(db)
  } catch {
    return null
  }
}

export async function makeBackup(
  folder: string,
  source: { db: Database; profiles: Profiles },
  checkGames: CheckGames,
): Promise<void> {
  const draft = join(backupsPath(folder), DRAFT)
  await rm(draft, { recursive: true, force: true })
  try {
    await mkdir(draft, { recursive: true })
    await source.db.copyTo(storePath(draft, 'games'))
    // After the games, so that the profiles include everyone in them.
    writeProfiles(draft, source.profiles)
    if (!(await checkGames(storePath(draft, 'games')))) throw new Damage('The copy is not whole')
    // A clock that was set back must not make the newest backup look like the oldest.
    const newest = Date.parse(findBackups(folder)[0]?.madeAt ?? '') || 0
    const stamp = fileStamp(new Date(Math.max(Date.now(), newest + 1)))
    await rename(draft, join(backupsPath(folder), stamp))
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}

/** Renamed first, so that a crash cannot leave half of a backup under a backup's name. */
async function discard(folder: string, { path }: Backup): Promise<void> {
  const draft = join(backupsPath(folder), DRAFT)
  await rename(path, draft)
  await rm(draft, { recursive: true, force: true })
}

/** Keeps the newest backups, and the last of some earlier days. A damaged one fills no place. */
export async function rotateBackups(folder: string, checkGames: CheckGames): Promise<void> {
  const backups = findBackups(folder)
  if (backups.length <= NEWEST_KEPT) return

  const days = new Set<string>()
  let kept = 0
  for (const backup of backups) {
    const day = backup.madeAt.slice(0, 10)
    const wanted = kept < NEWEST_KEPT || (!days.has(day) && kept < NEWEST_KEPT + EARLIER_DAYS_KEPT)
    if (!wanted) {
      await discard(folder, backup)
    } else if (profilesIn(backup) && (await checkGames(storePath(backup.path, 'games')))) {
      kept++
      days.add(day)
    }
  }
}
