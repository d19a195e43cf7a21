import { checkDice } from '../../engine/fairness'
import { bests, faceCounts, playerRecord, standings } from '../../storage/records'
import type { Context, Handlers } from '../context'

export const recordHandlers = ({ library }: Context) =>
  ({
    standings({ kind }) {
      const ids = new Set(library.profiles.players.map(({ id }) => id))
      return standings(library.db, kind).filter(({ playerId }) => ids.has(playerId))
    },
    playerRecord: ({ playerId, kind }) => playerRecord(library.db, playerId, kind),
    personalBests: ({ playerId, kind }) => bests(library.db, playerId, kind),
    checkDice: ({ playerId }) => ({
      app: checkDice(faceCounts(library.db, 'app', playerId)),
      real: checkDice(faceCounts(library.db, 'real', playerId)),
    }),
  }) satisfies Partial<Handlers>
