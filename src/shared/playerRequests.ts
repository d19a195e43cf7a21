import * as z from 'zod'
import type { Group } from './group'
import type { Player } from './player'
import * as is from './schemas'

export const aPlayer = z.object({ playerId: is.id })
export const aGroup = z.object({ groupId: is.id })

/** Players, and the groups that they are in. */
export const playerRequests = {
  createGroup: z.object({ name: is.name, names: is.names.optional() }),
  listGroups: z.object({}),
  renameGroup: aGroup.extend({ name: is.name }),

  createPlayer: is.newcomer,
  /** A pasted register, or its names. All are added or none, and namesakes are refused. */
  addPlayers: aGroup
    .extend({ text: z.string().optional(), names: is.names.optional() })
    .check(is.exactlyOne('text', 'names')),
  listPlayers: aGroup.partial(),
  recentPlayers: aGroup.partial(),
  renamePlayer: aPlayer.extend({ name: is.name }),
  updatePlayer: aPlayer.extend(
    is.player.omit({ id: true, mergedIds: true, groupId: true }).partial().shape,
  ),
  mergePlayers: aPlayer.extend({ intoId: is.id }),
}

export interface PlayerReplies {
  createGroup: Group
  /** Never empty. The first group is left out while there are others and it is unused. */
  listGroups: Group[]
  renameGroup: Group

  createPlayer: Player
  addPlayers: Player[]
  listPlayers: Player[]
  /** The ids in the seats of the last hundred games, the latest first. Some may be deleted. */
  recentPlayers: string[]
  renamePlayer: Player
  updatePlayer: Player
  mergePlayers: Player
}
