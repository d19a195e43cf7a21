import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { OCCASIONS } from '@shared/transfer'
import { backupsPath, storePath } from '../layout'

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
export function orNull<T>(read: () => T): T | null {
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
