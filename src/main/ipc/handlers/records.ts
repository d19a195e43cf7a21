import { checkDice } from '../../engine/fairness'
import { bests, faceCounts, playerRecord, standings } from '../../storage/records'
import type { Context, Handlers } from '../context'

export const recordHandlers = ({ stores }: Context) =>
  ({
    standings({ kind }) {
      const ids = new Set(stores.profiles.players.map(({ id }) => id))
      return standings(stores.games, kind).filter(({ playerId }) => ids.has(playerId))
    },
    playerRecord: ({ playerId, kind }) => playerRecord(stores.games, playerId, kind),
    personalBests: ({ playerId, kind }) => bests(stores.games, playerId, kind),
    checkDice: ({ playerId }) => ({
      app: checkDice(faceCounts(stores.games, 'app', playerId)),
      real: checkDice(faceCounts(stores.games, 'real', playerId)),
    }),
  }) satisfies Partial<Handlers>
