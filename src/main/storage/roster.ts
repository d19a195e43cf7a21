import { randomUUID } from 'node:crypto'
import { groupOf, inGroup, membersOf } from '@shared/group'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { namesakeOf, Names } from '@shared/names'
import { animalDealer, leastUsedAnimal, someOf, type Newcomer, type Player } from '@shared/player'
import { clashes } from '@shared/register'
import { Refusal } from '@shared/result'

export function findPlayer(players: readonly Player[], playerId: string): Player {
  const player = players.find(({ id }) => id === playerId)
  if (!player) throw new Refusal('not-found', phrase('refusal.noPlayer'))
  return player
}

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

/** Profiles for a register, with the animals spread evenly. Namesakes are refused by name. */
export function newPlayers(players: readonly Player[], groupId: string, names: string[]): Player[] {
  const members = membersOf(players, groupId)
  const clashing = clashes(names, new Names(members)).map((place) => item(names, place))
  if (clashing.length > 0)
    throw new Refusal('name-taken', phrase('register.namesakes', someOf(clashing)))
  const nextAnimal = animalDealer(members)
  return names.map((name) => newPlayer(members, { name, groupId, token: nextAnimal() }))
}

/** The players with this one added, or in place of their older self. No two in a group share a name. */
export function withPlayer(players: readonly Player[], player: Player): Player[] {
  const namesake = namesakeOf(player, membersOf(players, groupOf(player)))
  if (namesake)
    throw new Refusal('name-taken', phrase('refusal.nameTaken', { name: namesake.name }))
  const place = players.findIndex(({ id }) => id === player.id)
  return place < 0 ? [...players, player] : players.with(place, player)
}
