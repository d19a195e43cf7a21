import { Database } from './database'

/** Reads every page of a games database. A newer format than `version` is not usable either. */
export function gamesAreWhole({ path, version }: { path: string; version: number }): boolean {
  try {
    using db = new Database(path, { readOnly: true })
    const [check] = db.all<{ quick_check: string }>('PRAGMA quick_check(1)')
    return db.version() > 0 && db.version() <= version && check?.quick_check === 'ok'
  } catch {
    return false
  }
}
