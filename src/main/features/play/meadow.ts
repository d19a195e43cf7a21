import type { Database } from '../../storage/database'

/** Every game that a group has ever finished. Deleted ones count, so that its meadow never shrinks. */
export const gamesFinished = (db: Database, groupId: string): number =>
  db.number(
    `SELECT (SELECT total(played) FROM group_totals WHERE group_id = ?1 AND finished)
       + (SELECT count(*) FROM deleted WHERE with_group = 0 AND group_id = ?1 AND finished)
       + (SELECT total(finished) FROM erased_games WHERE group_id = ?1)`,
    groupId,
  )
