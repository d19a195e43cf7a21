import { summarise } from '../engine/summary'
import type { Work } from '../work'
import type { Database } from './database'
import { addSummary, keysOf } from './games'
import { readRow, type GameRow, type SavedGame } from './rows'

/** One row at a time, and with no query left open, so that the caller may write. */
function* gameRows(db: Database): Generator<GameRow> {
  const after = (seq: number) =>
    db.all<GameRow>('SELECT seq, id, json FROM games WHERE seq > ? ORDER BY seq LIMIT 1', seq)[0]
  for (let row = after(0); row; row = after(row.seq)) yield row
}

/** With no trigger to fire, SQLite empties a table at once. */
function emptySeats(db: Database): void {
  const triggers = db.all<{ name: string; sql: string }>(
    `SELECT name, sql FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = 'seats'`,
  )
  for (const { name } of triggers) db.exec(`DROP TRIGGER ${name}`)
  db.exec('DELETE FROM seats')
  for (const { sql } of triggers) db.exec(sql)
}

function summariseAgain(db: Database, seq: number, { game, replayed }: SavedGame): void {
  const summary = summarise(game, replayed)
  const { kind, finished, started } = keysOf(game, summary)
  db.run(
    `UPDATE games SET (kind, finished, started) = (?1, ?2, ?3)
     WHERE seq = ?4 AND (kind, finished, started) <> (?1, ?2, ?3)`,
    ...[kind, finished, started, seq],
  )
  addSummary(db, seq, game, summary)
}

/**
 * Works out every summary again with today's engine. A row that cannot be read keeps the summary
 * it had, and no game's text or place changes. Needs a transaction.
 */
export function rebuildSummaries(db: Database, work?: Work): void {
  // Not a temporary table, which would be in memory. The triggers fill the totals again.
  db.exec(`
    CREATE TABLE old_seats AS SELECT * FROM seats;
    CREATE INDEX old_seats_by_game ON old_seats (game);
    DELETE FROM stickers WHERE game NOT IN (SELECT seq FROM games);
    DELETE FROM recaps;
    DELETE FROM totals;
    DELETE FROM rivalries`)
  emptySeats(db)
  const total = db.number('SELECT count(*) FROM games')
  let done = 0
  for (const row of gameRows(db)) {
    const read = readRow(row)
    if ('game' in read) summariseAgain(db, row.seq, read)
    else db.run('INSERT INTO seats SELECT * FROM old_seats WHERE game = ?', row.seq)
    // This is one transaction, which cannot wait for the answer.
    if (++done === total || work?.isDue()) void work?.report({ done, total })
  }
  db.exec('DROP TABLE old_seats')
}
