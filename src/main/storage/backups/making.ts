import { existsSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { item } from '@shared/lists'
import { flush, REMOVAL, rename } from '../disk'
import { Damage } from '../failures'
import type { RunStorageJob } from '../jobs'
import { backupsPath, fileStamp, storePath } from '../layout'
import { writeProfiles } from '../profiles'
import type { Stores } from '../stores'
import { findBackups, labelPath, type Backup, type Label } from './list'

/** A backup is made and removed under this name, so that a kill cannot leave half of one. */
const draftPath = (folder: string) => join(backupsPath(folder), 'partial')
const removeDraft = (folder: string) => rm(draftPath(folder), REMOVAL)

function freePath(folder: string): string {
  for (let time = Date.now(); ; time++) {
    const path = join(backupsPath(folder), fileStamp(new Date(time)))
    if (!existsSync(path)) return path
  }
}

export async function writeLabel(
  backup: string,
  { number, before, isRepeat, restored }: Label,
): Promise<void> {
  const path = labelPath(backup)
  await writeFile(`${path}.draft`, JSON.stringify({ number, before, isRepeat, restored }), {
    flush: true,
  })
  await rename(`${path}.draft`, path)
}

export async function makeBackup(
  source: Pick<Stores, 'folder' | 'games' | 'profiles'>,
  runJob: RunStorageJob,
  occasion: Omit<Label, 'number'> = {},
): Promise<Backup> {
  const { folder } = source
  const draft = draftPath(folder)
  const path = storePath(draft, 'games')
  await removeDraft(folder)
  try {
    await mkdir(draft, { recursive: true })
    // The last step keeps the games locked while it flushes, so little may be left for it.
    await source.games.copyTo(path, () => flush(path))
    // After the games, so that the profiles include everyone in them.
    writeProfiles(draft, source.profiles)
    await writeLabel(draft, { number: (findBackups(folder)[0]?.number ?? 0) + 1, ...occasion })
    if (!(await runJob('gamesAreWhole', { path }))) throw new Damage('The copy is not whole')
    await rename(draft, freePath(folder))
    return item(findBackups(folder), 0)
  } finally {
    await removeDraft(folder)
  }
}

export async function discardBackup(folder: string, { path }: Backup): Promise<void> {
  await rename(path, draftPath(folder))
  await removeDraft(folder)
}
