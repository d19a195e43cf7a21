import { FIRST_GROUP, groupOf, type Group } from '@shared/group'
import { phrase } from '@shared/messages/phrase'
import { namesakeOf } from '@shared/names'
import type { Roster } from '@shared/player'
import { Refusal } from '@shared/result'
import type { Database } from './database'

/**
 * The groups that have a name or hold anything. One store can be recovered without the other, so
 * games may outlive their group's name, and must still be found.
 */
export function groupsInUse(db: Database, { groups, players }: Roster): Group[] {
  const holding = db.all<{ id: string }>(
    `SELECT group_id AS id FROM group_totals WHERE played > 0
     UNION SELECT group_id FROM activities WHERE deleted_at IS NULL`,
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
