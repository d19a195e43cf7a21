import type { Player } from '@shared/player'
import { mergePlayers } from '../../storage/merge'
import { findPlayer, newPlayer, usualToken, withPlayer } from '../../storage/roster'
import type { Context, Handlers } from '../context'
import { given } from '../given'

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
      const isSwitched = changes.computer === !player.computer
      const token = isSwitched ? usualToken(everyone(), !player.computer) : player.token
      return save({ ...player, token, ...given(changes) })
    },

    mergePlayers: (request) => mergePlayers(stores, runJob, request),

    deletePlayer({ playerId }) {
      const leaving = find(playerId)
      stores.writeProfiles({ players: everyone().filter((player) => player !== leaving) })
      return null
    },
  } satisfies Partial<Handlers>
}
