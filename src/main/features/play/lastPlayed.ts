// Which unfinished game Continue opens. A counter orders them, since a clock can be changed.
import type { GameListing } from '@shared/model/game'
import type { Database } from '../../storage/database'
import { listingOf, readRow, type GameRow } from '../../storage/rows'

export function notePlayed(db: Database, gameId: string, isOver: boolean): void {
  const [latest] = db.all<{ game: string }>(
    'SELECT game FROM last_played ORDER BY place DESC LIMIT 1',
  )
  if (isOver) db.run('DELETE FROM last_played WHERE game = ?', gameId)
  // Most moves are in the same game as the one before, and need not flush another page.
  else if (latest?.game !== gameId) db.run('REPLACE INTO last_played (game) VALUES (?)', gameId)
}

/** Null if none of the unfinished games was played here, as after an import. */
export function lastPlayed(db: Database, groupId?: string): GameListing | null {
  const [row] = db.all<GameRow>(
    `SELECT seq, id, json FROM last_played CROSS JOIN games ON id = game
     WHERE NOT finished AND group_id = coalesce(?, group_id) ORDER BY place DESC LIMIT 1`,
    groupId ?? null,
  )
  const read = row && readRow(row)
  return read && 'game' in read ? listingOf(read) : null
}
