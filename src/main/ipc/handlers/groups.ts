import { randomUUID } from 'node:crypto'
import { FIRST_GROUP, groupOf, type Group } from '@shared/group'
import { phrase } from '@shared/messages/phrase'
import { asRefusal } from '../../storage/failures'
import { findGroup, groupsInUse, withGroup } from '../../storage/groups'
import { newPlayers } from '../../storage/roster'
import type { Context, Handlers } from '../context'

export function groupHandlers({ stores, runJob, backUpIfDue }: Context) {
  const find = (groupId: string) => findGroup(stores.games, stores.profiles, groupId)

  function save(group: Group): Group {
    stores.writeProfiles({ groups: withGroup(stores.profiles.groups, group) })
    return group
  }

  async function buildWithout(groupId: string, draft: string) {
    const players = stores.profiles.players.filter((player) => groupOf(player) !== groupId)
    await runJob('withoutGroup', { from: stores.gamesPath, draft, groupId, staying: players })
    const groups = stores.profiles.groups.filter(({ id }) => id !== groupId)
    return { profiles: { players, groups } }
  }

  return {
    createGroup({ name, names = [] }) {
      const { players, groups } = stores.profiles
      const group = { id: randomUUID(), name }
      stores.writeProfiles({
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

    async deleteGroup({ groupId }) {
      find(groupId)
      stores.allowChange()
      try {
        await stores.longWork.run('wait', () =>
          stores.replace((draft) => buildWithout(groupId, draft)),
        )
      } catch (error) {
        throw asRefusal(error, (cause) => phrase('refusal.groupNotDeleted', { cause }))
      }
      // Otherwise a recovery would start from a backup that still has its games.
      await backUpIfDue()
      return null
    },
  } satisfies Partial<Handlers>
}
