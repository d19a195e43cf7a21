import type { Database } from './database'
import { removeGame } from './games'
import { GRACE } from './layout'
import type { GameRow } from './rows'

export interface DeletedRow extends GameRow {
  deleted_at: number
}

const KEPT = 'SELECT seq, id, json, deleted_at FROM deleted WHERE deleted_at >= ?'
const earliestKept = () => Date.now() - GRACE

/** The games that can still be brought back, the latest to be deleted first. */
export const deletedRows = (db: Database): DeletedRow[] =>
  db.all(`${KEPT} ORDER BY deleted_at DESC, seq DESC`, earliestKept())

export const findDeleted = (db: Database, id: string): DeletedRow | undefined =>
  db.all<DeletedRow>(`${KEPT} AND id = ?`, earliestKept(), id)[0]

/** Moves a game out of History. Saving it again brings it back. Needs a transaction. */
export function deleteGame(db: Database, row: GameRow, time = Date.now()): void {
  removeGame(db, row)
  db.run(
    'INSERT INTO deleted (seq, id, json, deleted_at) VALUES (?, ?, ?, ?)',
    ...[row.seq, row.id, row.json, time],
  )
}

/** Reading never writes, so what is past its time goes with a later change. */
export function forgetOldDeletes(db: Database): void {
  db.run('DELETE FROM deleted WHERE deleted_at < ?', earliestKept())
}
