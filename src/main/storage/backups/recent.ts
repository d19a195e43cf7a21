// A second copy of whatever has changed since the last backup, one small file for each game or
// activity, and one for the profiles. With the backup, these rebuild a store that is lost outright.
import { hash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import type { Database } from '../database'
import { orNull } from '../failures'
import { recentPath } from '../layout'

const TABLES = ['games', 'deleted', 'activities'] as const
export type Table = (typeof TABLES)[number]

const changedRow = z.object({
  table: z.enum(TABLES),
  id: z.string(),
  /** Null once it is gone from every table. */
  row: z.looseObject({ seq: z.int(), id: z.string(), json: z.string() }).nullable(),
})
type ChangedRow = z.output<typeof changedRow>

const PROFILES = 'profiles.json'

const namesIn = (folder: string) => orNull(() => readdirSync(recentPath(folder))) ?? []
const read = (folder: string, name: string): unknown =>
  orNull(() => JSON.parse(readFileSync(join(recentPath(folder), name), 'utf8')) as unknown)

export const recentProfiles = (folder: string): unknown => read(folder, PROFILES)

export const recentRows = (folder: string): ChangedRow[] =>
  namesIn(folder)
    .flatMap((name) => changedRow.safeParse(read(folder, name)).data ?? [])
    .sort((a, b) => (a.row?.seq ?? 0) - (b.row?.seq ?? 0))

/** Triggers note each row that this connection changes, so that no write can be missed. */
export function watchRows(db: Database): void {
  db.exec('CREATE TEMP TABLE changed (source TEXT, id TEXT)')
  for (const table of TABLES) {
    const source = table === 'deleted' ? 'games' : table
    for (const event of ['INSERT', 'UPDATE', 'DELETE']) {
      db.exec(`CREATE TEMP TRIGGER ${table}_${event} AFTER ${event} ON main.${table} BEGIN
        INSERT INTO changed VALUES ('${source}', ${event === 'DELETE' ? 'OLD' : 'NEW'}.id); END`)
    }
  }
}

/** The rows that have changed since the last call, as they are now. */
export function takeChangedRows(db: Database): ChangedRow[] {
  const changes = db.all<{ source: Table; id: string }>('SELECT DISTINCT source, id FROM changed')
  db.run('DELETE FROM changed')
  return changes.map(({ source, id }) => {
    for (const table of source === 'games' ? [source, 'deleted' as const] : [source]) {
      const [row] = db.all<ChangedRow['row']>(`SELECT * FROM ${table} WHERE id = ?`, id)
      if (row) return { table, id, row }
    }
    return { table: source, id, row: null }
  })
}

export class RecentChanges {
  /** The files written since the latest backup began, which that may lack. */
  readonly #unsure = new Set<string>()

  constructor(readonly folder: string) {}

  get isEmpty(): boolean {
    return namesIn(this.folder).length === 0
  }

  saveRows(rows: ChangedRow[]): void {
    for (const changed of rows) {
      const kind = changed.table === 'activities' ? 'activity' : 'game'
      this.#save(`${kind}-${hash('sha1', changed.id)}.json`, changed)
    }
  }

  saveProfiles(profiles: object): void {
    this.#save(PROFILES, profiles)
  }

  /** Runs a backup, and then forgets what that is sure to hold. */
  async clearAfter(backUp: () => Promise<unknown>): Promise<void> {
    this.#unsure.clear()
    await backUp()
    for (const name of namesIn(this.folder))
      if (!this.#unsure.has(name)) rmSync(join(recentPath(this.folder), name), { force: true })
  }

  /** Not flushed, and never a reason to refuse: the change is safe in its store already. */
  #save(name: string, contents: object): void {
    this.#unsure.add(name)
    orNull(() => {
      mkdirSync(recentPath(this.folder), { recursive: true })
      writeFileSync(join(recentPath(this.folder), name), JSON.stringify(contents))
    })
  }
}
