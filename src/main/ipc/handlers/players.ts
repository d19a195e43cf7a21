import type { Player } from '@shared/player'
import { mergePlayers } from '../../storage/merge'
import { findPlayer, newPlayer, usualToken, withPlayer } from '../../storage/roster'
import type { Context, Handlers } from '../context'

export function playerHandlers({ stores, runJob }: Context) {
  const everyone = () => stores.profiles.players
  const find = (playerId: string) => findPlayer(everyone(), playerId)

  function save(player: Player): Player {
    stores.writeProfiles({ players: withPlayer(everyone(), player) })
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

    mergePlayers: (request) => mergePlayers(stores, runJob, request),

    deletePlayer({ playerId }) {
      const leaving = find(playerId)
      stores.writeProfiles({ players: everyone().filter((player) => player !== leaving) })
      return null
    },
  } satisfies Partial<Handlers>
}
