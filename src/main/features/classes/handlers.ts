import { randomUUID } from 'node:crypto'
import type { classes } from '@shared/bridge/classes'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { FIRST_GROUP, membersOf, type Group } from '@shared/model/group'
import { animalDealer, someOf, type Player } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import { Names, namesakeOf } from '@shared/text/names'
import { clashes } from '@shared/text/register'
import { findGroup, groupsInUse } from '../../storage/roster'
import type { Context, Handlers } from '../context'
import { newPlayer } from '../players/players'

/** The groups with this one added, or in place of its older self. No two share a name. */
function withGroup(groups: readonly Group[], group: Group): Group[] {
  const namesake = namesakeOf(group, groups)
  if (namesake)
    throw new Refusal('name-taken', phrase('refusal.groupNameTaken', { name: namesake.name }))
  const place = groups.findIndex(({ id }) => id === group.id)
  return place < 0 ? [...groups, group] : groups.with(place, group)
}

/** Profiles for a register, with the animals spread evenly. Namesakes are refused by name. */
function newPlayers(players: readonly Player[], groupId: string, names: string[]): Player[] {
  const members = membersOf(players, groupId)
  const clashing = clashes(names, new Names(members)).map((place) => item(names, place))
  if (clashing.length > 0)
    throw new Refusal('name-taken', phrase('register.namesakes', someOf(clashing)))
  const nextAnimal = animalDealer(members)
  return names.map((name) => newPlayer(members, { name, groupId, token: nextAnimal() }))
}

export function classesHandlers({ stores }: Context) {
  const find = (groupId: string) => findGroup(stores.games, stores.profiles, groupId)

  function save(group: Group): Group {
    stores.writeRoster({ groups: withGroup(stores.profiles.groups, group) })
    return group
  }

  return {
    createGroup({ name, names = [] }) {
      const { players, groups } = stores.profiles
      const group = { id: randomUUID(), name }
      stores.writeRoster({
        groups: withGroup(groups, group),
        players: [...players, ...newPlayers(players, group.id, names)],
      })
      return group
    },

    renameGroup: ({ groupId, name }) => save({ ...find(groupId), name }),

    listGroups() {
      const groups = groupsInUse(stores.games, stores.profiles)
      return groups.length > 0 ? groups : [find(FIRST_GROUP)]
    },

    addPlayers({ groupId, names }) {
      find(groupId)
      if (names.length === 0) throw new Refusal('bad-request', phrase('register.empty'))
      const added = newPlayers(stores.profiles.players, groupId, names)
      stores.writeRoster({ players: [...stores.profiles.players, ...added] })
      return added
    },
  } satisfies Handlers<typeof classes>
}
