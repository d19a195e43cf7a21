import type { Work } from '../work'
import { connectToRead } from './connection'
import { Database } from './database'
import { Damage, isDamage, isLocked, isSqliteError } from './failures'
import { GAMES_VERSION, migrate } from './migrations'

/** Where a new games file is built, and what it starts as a copy of. */
export interface DraftPaths {
  from: string | null
  draft: string
}

/** Reads every page. */
function check(db: Database): void {
  const [result] = db.all<{ quick_check: string }>('PRAGMA quick_check(1)')
  if (result?.quick_check !== 'ok') throw new Damage(result?.quick_check)
}

/** Whether this version can use the games at `path`. */
export function gamesAreWhole({ path }: { path: string }): boolean {
  try {
    using db = connectToRead(path)
    check(db)
    return db.version() <= GAMES_VERSION
  } catch (error) {
    if (isDamage(error) || (isSqliteError(error) && !isLocked(error))) return false
    throw error
  }
}

/** Builds games in today's format, with a change, and checks them. The source is only read. */
export async function buildGames<T>(
  { from, draft }: DraftPaths,
  change: (db: Database) => T | Promise<T>,
  work?: Work,
): Promise<T> {
  if (from !== null) {
    using source = connectToRead(from)
    await source.copyTo(draft)
  }
  // Defensive mode would not let the journal be turned off.
  using db = new Database(draft, { defensive: false })
  // A draft that is cut short is thrown away, so it need not be durable until it is noted.
  db.exec('PRAGMA synchronous = OFF; PRAGMA cache_size = -32000')
  migrate(db, work)
  // Only now, because a migration's journal grows with the history.
  db.exec('PRAGMA journal_mode = OFF; PRAGMA temp_store = MEMORY')
  db.exec('BEGIN')
  const result = await change(db)
  db.exec('COMMIT')
  check(db)
  return result
}

export const copyGames = (paths: DraftPaths, work: Work): Promise<void> =>
  buildGames(paths, () => undefined, work)
