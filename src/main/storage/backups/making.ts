import { existsSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { flush, REMOVAL, rename } from '../disk'
import { Damage } from '../failures'
import type { RunStorageJob } from '../jobs'
import { backupsPath, fileStamp, storePath } from '../layout'
import { writeProfiles } from '../profiles'
import type { Stores } from '../stores'
import { profilesIn } from './contents'
import { findBackups, labelPath, orderPath, type Backup, type Label } from './list'

/** A backup is made and removed under this name, so that a kill cannot leave half of one. */
const draftPath = (folder: string) => join(backupsPath(folder), 'partial')
const removeDraft = (folder: string) => rm(draftPath(folder), REMOVAL)

/** Lends `work` an empty folder beside the backups. */
export async function withBackupDraft<T>(folder: string, work: (draft: string) => Promise<T>) {
  await removeDraft(folder)
  try {
    await mkdir(draftPath(folder), { recursive: true })
    return await work(draftPath(folder))
  } finally {
    await removeDraft(folder)
  }
}

function freeId(folder: string): string {
  for (let time = Date.now(); ; time++) {
    const id = fileStamp(new Date(time))
    if (!existsSync(join(backupsPath(folder), id))) return id
  }
}

async function writeOrder(folder: string, backups: Pick<Backup, 'id'>[]): Promise<void> {
  const path = orderPath(folder)
  await writeFile(`${path}.draft`, JSON.stringify(backups.map(({ id }) => id)), { flush: true })
  await rename(`${path}.draft`, path)
}

/** Makes this the backup that a recovery starts from. */
export function putFirst(folder: string, backupId: string): Promise<void> {
  const others = findBackups(folder).filter(
    ({ id, isOfOtherData }) => id !== backupId && !isOfOtherData,
  )
  return writeOrder(folder, [{ id: backupId }, ...others])
}

/** Data from before format 4 brings no list of its backups. None in a later format can be its own. */
export async function disownLaterBackups(folder: string): Promise<void> {
  if (!existsSync(orderPath(folder))) return
  await writeOrder(
    folder,
    findBackups(folder).filter((backup) => !profilesIn(backup)?.rosterRevision),
  )
}

/** Gives the backup's id. */
export function makeBackup(
  source: Pick<Stores, 'folder' | 'games' | 'profiles'>,
  runJob: RunStorageJob,
  occasion: Omit<Label, 'number'> = {},
): Promise<string> {
  const { folder } = source
  return withBackupDraft(folder, async (draft) => {
    const path = storePath(draft, 'games')
    // The last step keeps the games locked while it flushes, so little may be left for it.
    await source.games.copyTo(path, () => flush(path))
    // After the games, so that the profiles include everyone in them.
    writeProfiles(draft, source.profiles)
    const number = Math.max(0, ...findBackups(folder).map(({ number }) => number)) + 1
    await writeFile(labelPath(draft), JSON.stringify({ number, ...occasion }), { flush: true })
    if (!(await runJob('gamesAreWhole', { path }))) throw new Damage('The copy is not whole')
    const id = freeId(folder)
    // Listed before it is there, or a kill would make it seem to be of other data.
    await putFirst(folder, id)
    await rename(draft, join(backupsPath(folder), id))
    return id
  })
}

export async function discardBackup(folder: string, { path }: Backup): Promise<void> {
  await rename(path, draftPath(folder))
  await removeDraft(folder)
}
