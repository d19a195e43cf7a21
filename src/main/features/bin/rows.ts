// The bin's games and activities. Every change here needs a transaction.
import { FIRST_GROUP, groupOf, inGroup } from '@shared/model/group'
import type { Player } from '@shared/model/player'
import type { Database } from '../../storage/database'
import { binGame, findDeleted, type DeletedRow } from '../../storage/deleted'
import { findRow, saveGame, saveUnread, type WholeRow } from '../../storage/games'
import { readRow } from '../../storage/rows'
import { seatedToday, type Owners } from '../../storage/seating'

/** A condition on `deleted` or `activities`, given the groups that are in the bin as JSON. */
export const DELETED_ALONE = `deleted_at IS NOT NULL AND with_group = 0
  AND group_id NOT IN (SELECT value FROM json_each(?))`

/** A merge leaves the bin alone, so a game's seats are brought up to date as it comes back. */
export function bringBackGame(db: Database, row: DeletedRow, owners: Owners): void {
  const read = readRow(row)
  if ('game' in read) saveGame(db, seatedToday(read.game, owners), read.replayed)
  else saveUnread(db, row)
}

export function binActivity(db: Database, id: string): void {
  db.run('UPDATE activities SET deleted_at = ? WHERE id = ? AND deleted_at IS NULL', Date.now(), id)
}

export function bringBackActivity(db: Database, id: string): void {
  db.run('UPDATE activities SET deleted_at = NULL, with_group = 0 WHERE id = ?', id)
}

function moveToGroup(db: Database, row: WholeRow, groupId: string): boolean {
  const read = readRow(row)
  if ('game' in read) saveGame(db, inGroup(read.game, groupId), read.replayed)
  return 'game' in read
}

function regroupDeleted(db: Database, fromId: string, toId: string): void {
  if (fromId === toId) return
  for (const table of ['deleted', 'activities']) {
    db.run(
      `UPDATE ${table} SET group_id = ?2, json = iif(json_valid(json), json_set(json, '$.groupId', ?2), json)
       WHERE group_id = ?1 AND deleted_at IS NOT NULL`,
      ...[fromId, toId],
    )
  }
  db.run('UPDATE OR REPLACE erased_games SET group_id = ? WHERE group_id = ?', toId, fromId)
  // A game never names the first group.
  db.run(
    `UPDATE deleted SET json = json_remove(json, '$.groupId') WHERE group_id = ? AND json_valid(json)`,
    FIRST_GROUP,
  )
}

/** A group's id outside the bin, and in it. */
export interface GroupIds {
  groupId: string
  idInBin: string
}

/** A game with a player who stays, as after a merge, moves to theirs instead. Gives those games' ids. */
export function binGroupRows(
  db: Database,
  { groupId, idInBin }: GroupIds,
  staying: Player[],
): string[] {
  const groupIds = new Map(staying.map((player) => [player.id, groupOf(player)]))
  const moved = []
  const next = () => db.all<WholeRow>('SELECT * FROM games WHERE group_id = ? LIMIT 1', groupId)[0]
  for (let row = next(); row; row = next()) {
    const seats = db.all<{ player: string }>('SELECT player FROM seats WHERE game = ?', row.seq)
    const home = seats.map(({ player }) => groupIds.get(player)).find(Boolean)
    if (home && moveToGroup(db, row, home)) moved.push(row.id)
    else binGame(db, row, true)
  }
  db.run(
    'UPDATE activities SET deleted_at = ?, with_group = 1 WHERE group_id = ? AND deleted_at IS NULL',
    ...[Date.now(), groupId],
  )
  regroupDeleted(db, groupId, idInBin)
  return moved
}

export function bringBackGroupRows(
  db: Database,
  { groupId, idInBin, movedGames }: GroupIds & { movedGames: string[] },
  owners: Owners,
): void {
  regroupDeleted(db, idInBin, groupId)
  const theirs = 'with_group = 1 AND group_id = ?'
  const next = () => db.all<DeletedRow>(`SELECT * FROM deleted WHERE ${theirs} LIMIT 1`, groupId)[0]
  for (let row = next(); row; row = next()) bringBackGame(db, row, owners)
  for (const id of movedGames) {
    const deleted = findDeleted(db, id)
    if (deleted?.with_group) bringBackGame(db, deleted, owners)
    const row = findRow(db, id)
    if (row) moveToGroup(db, row, groupId)
  }
  db.run(`UPDATE activities SET deleted_at = NULL, with_group = 0 WHERE ${theirs}`, groupId)
}
