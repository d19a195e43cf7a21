import { randomUUID } from 'node:crypto'
import { FIRST_GROUP, type Group } from '@shared/group'
import { findGroup, groupsInUse, withGroup } from '../../storage/groups'
import { newPlayers } from '../../storage/roster'
import type { Context, Handlers } from '../context'

export function groupHandlers({ stores }: Context) {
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
  } satisfies Partial<Handlers>
}
