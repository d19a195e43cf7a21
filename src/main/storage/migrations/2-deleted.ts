import type { Database } from '../database'

/** A deleted game keeps its `seq`, which is its place among games that started together. */
export function keepDeletedGames(db: Database): void {
  db.exec(`
    CREATE TABLE deleted (
      seq INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      json TEXT NOT NULL,
      deleted_at INTEGER NOT NULL
    ) STRICT`)
}
