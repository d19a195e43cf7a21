import { randomUUID } from 'node:crypto'
import { leastUsedAnimal, nameKey, type Player } from '@shared/player'
import { Refusal } from '@shared/result'
import { countSharedGames, reseat } from '../../storage/games'
import type { Library } from '../../storage/library'
import type { Context, Handlers } from '../context'

export function findPlayer(library: Library, playerId: string): Player {
  const player = library.profiles.players.find(({ id }) => id === playerId)
  if (!player) throw new Refusal('not-found', 'There is no such player.')
  return player
}

export function playerHandlers({ library }: Context) {
  const everyone = () => library.profiles.players

  /** Adds or replaces a profile, and drops another if asked. */
  function save(player: Player, droppedId?: string): Player {
    const key = nameKey(player.name)
    const namesake = everyone().find(({ id, name }) => id !== player.id && nameKey(name) === key)
    if (namesake)
      throw new Refusal('name-taken', `There is already a player called ${namesake.name}.`)
    const place = everyone().findIndex(({ id }) => id === player.id)
    const players = place < 0 ? [...everyone(), player] : everyone().with(place, player)
    library.writeProfiles({ players: players.filter(({ id }) => id !== droppedId) })
    return player
  }

  return {
    listPlayers: everyone,

    createPlayer: ({ name, token, computer = false }) =>
      save({
        id: randomUUID(),
        name,
        token: token ?? (computer ? 'robot' : leastUsedAnimal(everyone())),
        computer,
        addsUp: false,
        mergedIds: [],
      }),

    renamePlayer: ({ playerId, name }) => save({ ...findPlayer(library, playerId), name }),

    updatePlayer({ playerId, ...changes }) {
      const player = findPlayer(library, playerId)
      const { name = player.name, token = player.token, addsUp = player.addsUp } = changes
      return save({ ...player, name, token, addsUp })
    },

    mergePlayers({ playerId, intoId }) {
      const from = findPlayer(library, playerId)
      const into = findPlayer(library, intoId)
      if (from === into) throw new Refusal('bad-request', 'Choose two different players.')
      const shared = countSharedGames(library.db, playerId, intoId)
      if (shared > 0) {
        const games = shared === 1 ? 'a game' : `${shared} games`
        const reason = `they played ${games} together, and nobody can have two seats`
        throw new Refusal(
          'shared-game',
          `${from.name} and ${into.name} cannot be merged: ${reason}.`,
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
      const leaving = findPlayer(library, playerId)
      library.writeProfiles({ players: everyone().filter((player) => player !== leaving) })
      return null
    },
  } satisfies Partial<Handlers>
}
