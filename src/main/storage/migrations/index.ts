import type { Work } from '../../work'
import type { Database } from '../database'
import { rebuildSummaries } from '../summaries'
import { createGames } from './1-games'
import { addDeletedAndStickers } from './2-deletedAndStickers'
import { addGroups } from './3-groups'
import { addBinAndRecaps } from './4-binAndRecaps'
import { addLastPlayedErasedAndCounts } from './5-lastPlayedErasedAndCounts'

interface Migration {
  apply: (db: Database) => void
  /** Today's code fits only today's tables, so the rebuild waits for the last migration. */
  changesSummaries?: true
}

/** Entry N takes the games from format version N to N + 1. A released entry is never edited. */
const MIGRATIONS: Migration[] = [
  { apply: createGames },
  // Version 1 had no stickers, and its totals could have drifted from its games.
  { apply: addDeletedAndStickers, changesSummaries: true },
  { apply: addGroups },
  { apply: addBinAndRecaps },
  { apply: addLastPlayedErasedAndCounts },
]

export const GAMES_VERSION = MIGRATIONS.length

/** Brings an empty database, or a draft in an older format, up to date. */
export function migrate(db: Database, work?: Work): void {
  const pending = MIGRATIONS.slice(db.version())
  db.transaction(() => {
    for (const { apply } of pending) apply(db)
    if (pending.some(({ changesSummaries }) => changesSummaries)) rebuildSummaries(db, work)
    db.exec(`PRAGMA user_version = ${GAMES_VERSION}`)
  })
}
