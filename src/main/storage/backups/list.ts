import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { OCCASIONS } from '@shared/model/transfer'
import { orNull } from '../failures'
import { backupsPath, storePath } from '../layout'

/** Backups from version 1 have no label. */
const label = z.object({
  /** Counts up, whatever the clock does. */
  number: z.int(),
  before: z.enum(OCCASIONS).optional(),
  /** It only gives a recovery somewhere to start, and goes once its day has a later one. */
  isInterim: z.boolean().optional(),
})
export type Label = z.output<typeof label>

export interface Backup extends Label {
  id: string
  path: string
  madeAt: string
  isOfOtherData: boolean
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)$/

export const labelPath = (backup: string): string => join(backup, 'backup.json')

/**
 * Lists this data's own backups, the most like the stores first. A folder that is copied over this
 * one replaces the list, and so shows which of the backups came with it.
 */
export const orderPath = (folder: string): string => join(backupsPath(folder), 'order.json')

const readJson = <T>(path: string, schema: z.ZodType<T>) =>
  orNull(() => schema.parse(JSON.parse(readFileSync(path, 'utf8'))))

/** A name from the future says nothing, and the file's own time may. */
function timeOf({ madeAt, path }: Backup): number {
  const named = Date.parse(madeAt)
  if (named <= Date.now()) return named
  return Math.min(named, orNull(() => statSync(storePath(path, 'games')).mtimeMs) ?? 0)
}

/** The most like the stores first, whether or not they are still whole. */
export function findBackups(folder: string): Backup[] {
  const root = backupsPath(folder)
  const order = readJson(orderPath(folder), z.array(z.string()))
  const placeOf = (id: string) => (order?.includes(id) ? order.indexOf(id) : (order?.length ?? 0))
  return (orNull(() => readdirSync(root)) ?? [])
    .filter((id) => NAME.test(id))
    .map((id) => ({
      id,
      path: join(root, id),
      madeAt: id.replace(NAME, '$1:$2:$3.$4'),
      isOfOtherData: order?.includes(id) === false,
      number: 0,
      ...readJson(labelPath(join(root, id)), label),
    }))
    .sort((a, b) => placeOf(a.id) - placeOf(b.id) || b.number - a.number || timeOf(b) - timeOf(a))
}
