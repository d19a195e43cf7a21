import { membersOf } from '@shared/group'
import { checkDice } from '../../engine/fairness'
import { bests, faceCounts, playerRecord, standings } from '../../storage/records'
import type { Context, Handlers } from '../context'

export function recordHandlers({ stores }: Context) {
  const idsIn = (groupId?: string) =>
    membersOf(stores.profiles.players, groupId).map(({ id }) => id)

  return {
    standings({ kind, groupId }) {
      const ids = new Set(idsIn(groupId))
      return standings(stores.games, kind).filter(({ playerId }) => ids.has(playerId))
    },
    async playerRecord({ playerId, kind }) {
      for (;;) {
        const { revision } = stores
        const record = await playerRecord(() => stores.games, playerId, kind)
        if (stores.revision === revision) return record
      }
    },
    personalBests: ({ playerId, kind }) => bests(stores.games, playerId, kind),

    checkDice({ playerId, groupId }) {
      const ids = playerId ? [playerId] : groupId ? idsIn(groupId) : undefined
      return {
        app: checkDice(faceCounts(stores.games, 'app', ids)),
        real: checkDice(faceCounts(stores.games, 'real', ids)),
      }
    },
  } satisfies Partial<Handlers>
}
