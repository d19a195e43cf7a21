import type { Player } from '@shared/player'
import { Refusal } from '@shared/result'
import { TITLES } from '@shared/rules'
import { reseat, sharedGames } from '../../storage/games'
import { findPlayer, newPlayer, usualToken, withPlayer } from '../../storage/roster'
import type { Context, Handlers } from '../context'

export function playerHandlers({ library }: Context) {
  const everyone = () => library.profiles.players
  const find = (playerId: string) => findPlayer(everyone(), playerId)

  function save(player: Player, droppedId?: string): Player {
    library.writeProfiles({
      players: withPlayer(everyone(), player).filter(({ id }) => id !== droppedId),
    })
    return player
  }

  return {
    listPlayers: everyone,
    createPlayer: (newcomer) => save(newPlayer(everyone(), newcomer)),
    renamePlayer: ({ playerId, name }) => save({ ...find(playerId), name }),

    updatePlayer({ playerId, ...changes }) {
      const player = find(playerId)
      const { name = player.name, addsUp = player.addsUp, computer = player.computer } = changes
      const {
        token = computer === player.computer ? player.token : usualToken(everyone(), computer),
      } = changes
      return save({ ...player, name, token, computer, addsUp })
    },

    mergePlayers({ playerId, intoId }) {
      const from = find(playerId)
      const into = find(intoId)
      if (from === into) throw new Refusal('bad-request', 'Choose two different players.')
      const shared = sharedGames(library.db, playerId, intoId)
      if (shared) {
        const when = new Date(shared.started).toLocaleString('en-GB', {
          dateStyle: 'long',
          timeStyle: 'short',
        })
        const games =
          shared.count === 1 ? 'a game together:' : `${shared.count} games together, the latest`
        throw new Refusal(
          'shared-game',
          `${from.name} and ${into.name} cannot be merged: nobody can have two seats, and they played ${games} ${TITLES[shared.kind]} on ${when}.`,
        )
      }
      // Writing the profiles unchanged shows that they can be written, before any game is touched.
      library.writeProfiles({ players: everyone() })
      // Games go first. If the app dies in between, merging again finishes the job.
      library.writeGames((db) => reseat(db, playerId, intoId))
      return save(
        { ...into, mergedIds: [...into.mergedIds, playerId, ...from.mergedIds] },
        playerId,
      )
    },

    deletePlayer({ playerId }) {
      const leaving = find(playerId)
      library.writeProfiles({ players: everyone().filter((player) => player !== leaving) })
      return null
    },
  } satisfies Partial<Handlers>
}
