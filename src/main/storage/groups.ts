import { FIRST_GROUP, groupOf, inGroup, type Group } from '@shared/group'
import { phrase } from '@shared/messages/phrase'
import { namesakeOf } from '@shared/names'
import type { Player, Roster } from '@shared/player'
import { Refusal } from '@shared/result'
import type { Database } from './database'
import { removeGame, saveGame } from './games'
import { readRow, type GameRow } from './rows'

/**
 * The groups that have a name or hold anything. One store can be recovered without the other, so
 * games may outlive their group's name, and must still be found.
 */
export function groupsInUse(db: Database, { groups, players }: Roster): Group[] {
  const holding = db.all<{ id: string }>(
    'SELECT group_id AS id FROM group_totals WHERE played > 0 UNION SELECT group_id FROM activities',
  )
  const names = new Map(groups.map(({ id, name }) => [id, name]))
  const ids = new Set([...names.keys(), ...players.map(groupOf), ...holding.map(({ id }) => id)])
  return [...ids]
    .sort((a, b) => Number(b === FIRST_GROUP) - Number(a === FIRST_GROUP))
    .map((id) => ({ id, name: names.get(id) ?? '' }))
}

/** The first group is always there to be used. */
export function findGroup(db: Database, roster: Roster, groupId: string): Group {
  const group = groupsInUse(db, roster).find(({ id }) => id === groupId)
  if (group || groupId === FIRST_GROUP) return group ?? { id: FIRST_GROUP, name: '' }
  throw new Refusal('not-found', phrase('refusal.noGroup'))
}

/** The groups with this one added, or in place of its older self. No two share a name. */
export function withGroup(groups: readonly Group[], group: Group): Group[] {
  const namesake = namesakeOf(group, groups)
  if (namesake)
    throw new Refusal('name-taken', phrase('refusal.groupNameTaken', { name: namesake.name }))
  const place = groups.findIndex(({ id }) => id === group.id)
  return place < 0 ? [...groups, group] : groups.with(place, group)
}

/**
 * Removes a group's games for good, recently deleted ones too. One with a player who stays, as after
 * a merge, moves to that player's group. Needs a transaction.
 */
export function removeGroupGames(db: Database, groupId: string, staying: Player[]): void {
  const groupIds = new Map(staying.map((player) => [player.id, groupOf(player)]))
  const next = () =>
    db.all<GameRow>('SELECT seq, id, json FROM games WHERE group_id = ? LIMIT 1', groupId)[0]
  for (let row = next(); row; row = next()) {
    const seats = db.all<{ player: string }>('SELECT player FROM seats WHERE game = ?', row.seq)
    const home = seats.map(({ player }) => groupIds.get(player)).find(Boolean)
    const saved = home && readRow(row)
    if (saved && 'game' in saved) saveGame(db, inGroup(saved.game, home))
    else removeGame(db, row)
  }
  db.run(
    `DELETE FROM deleted WHERE coalesce(iif(json_valid(json), json ->> 'groupId', NULL), ?) = ?`,
    ...[FIRST_GROUP, groupId],
  )
  db.run('DELETE FROM activities WHERE group_id = ?', groupId)
}
