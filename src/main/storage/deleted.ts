import { FIRST_GROUP } from '@shared/model/group'
import type { Database } from './database'
import { removeGame, type WholeRow } from './games'

export interface DeletedRow extends WholeRow {
  group_id: string
  /** Only to be shown: it decides nothing. */
  deleted_at: number
  with_group: number
}

export const findDeleted = (db: Database, id: string): DeletedRow | undefined =>
  db.all<DeletedRow>('SELECT * FROM deleted WHERE id = ?', id)[0]

/** Moves a game out of History. Saving it again brings it back. */
export function binGame(db: Database, row: WholeRow, withGroup = false, time = Date.now()): void {
  const { seq, id, json, group_id = FIRST_GROUP, kind, finished, started } = row
  removeGame(db, row)
  db.run(
    `INSERT INTO deleted (seq, id, json, group_id, kind, finished, started, deleted_at, with_group, place)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(place), 0) + 1 FROM deleted))`,
    ...[seq, id, json, group_id, kind, finished, started, time, Number(withGroup)],
  )
}
