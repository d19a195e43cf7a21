import type { Database } from '../database'
import { createGames } from './1-games'
import { keepDeletedGames } from './2-deleted'

/** Entry N takes the games from format version N to N + 1. A released entry is never edited. */
const MIGRATIONS = [createGames, keepDeletedGames]

export const GAMES_VERSION = MIGRATIONS.length

/** Brings an empty database, or a draft in an older format, up to date. */
export function migrate(db: Database): void {
  const pending = MIGRATIONS.slice(db.version())
  db.transaction(() => {
    for (const migration of pending) migration(db)
    db.exec(`PRAGMA user_version = ${GAMES_VERSION}`)
  })
}
