import { randomUUID } from 'node:crypto'
import { phrase } from '@shared/messages/phrase'
import { groupOf, inGroup, membersOf } from '@shared/model/group'
import { leastUsedAnimal, type Newcomer, type Player } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import { namesakeOf } from '@shared/text/names'

export const usualToken = (players: readonly Player[], computer: boolean) =>
  computer ? 'robot' : leastUsedAnimal(players)

export function newPlayer(players: readonly Player[], newcomer: Newcomer): Player {
  const groupId = groupOf(newcomer)
  const {
    name,
    computer = false,
    token = usualToken(membersOf(players, groupId), computer),
    addsUp = false,
    ...others
  } = newcomer
  const player = { id: randomUUID(), name, token, computer, addsUp, mergedIds: [], ...others }
  return inGroup(player, groupId)
}

/** The players with this one added, or in place of their older self. No two in a group share a name. */
export function withPlayer(players: readonly Player[], player: Player): Player[] {
  const namesake = namesakeOf(player, membersOf(players, groupOf(player)))
  if (namesake)
    throw new Refusal('name-taken', phrase('refusal.nameTaken', { name: namesake.name }))
  const place = players.findIndex(({ id }) => id === player.id)
  return place < 0 ? [...players, player] : players.with(place, player)
}
