import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import type { Game } from '@shared/game'
import { OCCASIONS, type BackupListing } from '@shared/transfer'
import { connectToRead } from '../connection'
import { loadGame } from '../games'
import { countGames } from '../history'
import { backupsPath, storePath } from '../layout'
import { NO_PROFILES, readProfiles, type Profiles } from '../profiles'

/** Backups from version 1 have no label. */
const label = z.object({
  /** Counts up, whatever the clock does. */
  number: z.int(),
  before: z.enum(OCCASIONS).optional(),
  /** Nothing had changed since an earlier restore, so another backup holds the same. */
  isRepeat: z.boolean().optional(),
  /** The backup that was then restored. */
  restored: z.string().optional(),
})
export type Label = z.output<typeof label>

export interface Backup extends Label {
  id: string
  path: string
  madeAt: string
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)$/

export const labelPath = (backup: string): string => join(backup, 'backup.json')

/** What cannot be read of one backup must not keep the others from being used. */
function orNull<T>(read: () => T): T | null {
  try {
    return read()
  } catch {
    return null
  }
}

/** A name from the future says nothing, and the file's own time may. */
function timeOf({ madeAt, path }: Backup): number {
  const named = Date.parse(madeAt)
  if (named <= Date.now()) return named
  return Math.min(named, orNull(() => statSync(storePath(path, 'games')).mtimeMs) ?? 0)
}

/** Newest first, whether or not they are still whole. */
export function findBackups(folder: string): Backup[] {
  const root = backupsPath(folder)
  return (orNull(() => readdirSync(root)) ?? [])
    .filter((id) => NAME.test(id))
    .map((id) => {
      const path = join(root, id)
      const labelled = orNull(() => label.parse(JSON.parse(readFileSync(labelPath(path), 'utf8'))))
      return { id, path, madeAt: id.replace(NAME, '$1:$2:$3.$4'), number: 0, ...labelled }
    })
    .sort((a, b) => b.number - a.number || timeOf(b) - timeOf(a))
}

/** The backups in the order that they are most like the stores: after a restore, its backup is. */
export function backupsToRecoverFrom(folder: string): Backup[] {
  const backups = findBackups(folder)
  return [...backups.filter(({ id }) => id === backups[0]?.restored), ...backups]
}

export function profilesIn({ path }: Backup): Profiles | null {
  // electron-store would make the folder if it were not there.
  const profiles = orNull(() => statSync(path) && readProfiles(path))
  return profiles === 'newer' ? null : profiles
}

export function newestProfiles(folder: string): { profiles: Profiles; upTo: string | null } {
  for (const backup of backupsToRecoverFrom(folder)) {
    const profiles = profilesIn(backup)
    if (profiles) return { profiles, upTo: backup.madeAt }
  }
  return { profiles: NO_PROFILES, upTo: null }
}

/** A game as the newest backup that has it whole has it. */
export function gameInBackups(folder: string, id: string): Game | undefined {
  for (const { path } of findBackups(folder)) {
    const saved = orNull(() => {
      using db = connectToRead(storePath(path, 'games'))
      return loadGame(db, id)
    })
    if (saved) return saved.game
  }
  return undefined
}

/** The backups that look usable at a glance. */
export const listBackups = (folder: string): BackupListing[] =>
  findBackups(folder).flatMap((backup) => {
    const { id, madeAt, before = null, isRepeat = false } = backup
    const players = profilesIn(backup)?.players.length
    const games = orNull(() => {
      using db = connectToRead(storePath(backup.path, 'games'))
      return countGames(db)
    })
    return games === null || players === undefined
      ? []
      : { id, madeAt, games, players, before, isRepeat }
  })
