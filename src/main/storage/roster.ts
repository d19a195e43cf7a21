import * as z from 'zod'
import { phrase } from '@shared/messages/phrase'
import { FIRST_GROUP, groupOf, type Group } from '@shared/model/group'
import { currentIds, type Player, type Roster } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import * as is from '@shared/model/schemas'
import type { Database } from './database'
import type { Owners } from './seating'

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

export function findPlayer(players: readonly Player[], playerId: string): Player {
  const player = players.find(({ id }) => id === playerId)
  if (!player) throw new Refusal('not-found', phrase('refusal.noPlayer'))
  return player
}

const deleted = {
  /** Only to be shown: it decides nothing. */
  deletedAt: z.string(),
  /** Where it stood in its list. */
  place: z.int(),
}

const deletedPlayer = z.object({
  ...deleted,
  player: is.player,
  how: z.enum(['deleted', 'withGroup', 'merged']),
})

const deletedGroup = z.object({
  ...deleted,
  group: is.group,
  /** Its games that went to another group, with a player who stayed. */
  movedGames: z.array(is.id),
  /** The first group can be used again at once, so it waits here under a new id. */
  wasFirst: z.boolean().optional(),
})

/** The earliest to be deleted comes first. */
export const binSchema = z.object({
  players: z.array(deletedPlayer),
  groups: z.array(deletedGroup),
})

export type DeletedPlayer = z.output<typeof deletedPlayer>

export type DeletedGroup = z.output<typeof deletedGroup>

export interface FullRoster extends Roster {
  bin: z.output<typeof binSchema>
}

/** Everyone who is a person of their own, deleted or not. */
export const everyProfile = ({ players, bin }: FullRoster): Player[] => [
  ...bin.players.flatMap(({ player, how }) => (how === 'merged' ? [] : player)),
  ...players,
]

export const ownersIn = (roster: FullRoster): Owners => currentIds(everyProfile(roster))
