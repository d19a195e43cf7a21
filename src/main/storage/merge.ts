import type { Player } from '@shared/player'
import { t } from '@shared/messages'
import { Refusal } from '@shared/result'
import { asRefusal } from './failures'
import { sharedGames } from './games'
import type { RunStorageJob } from './jobs'
import { findPlayer, withPlayer } from './roster'
import type { Stores } from './stores'

function refuseIfShared({ games }: Stores, from: Player, into: Player): void {
  const shared = sharedGames(games, from.id, into.id)
  if (!shared) return
  const when = new Date(shared.started).toLocaleString('en-GB', {
    dateStyle: 'long',
    timeStyle: 'short',
  })
  const played =
    shared.count === 1 ? 'a game together:' : `${shared.count} games together, the latest`
  throw new Refusal(
    'shared-game',
    `${from.name} and ${into.name} cannot be merged: nobody can have two seats, and they played ${played} ${t(`${shared.kind}.title`)} on ${when}.`,
  )
}

/** Gives one profile's games to another and drops it, in both stores or in neither. */
export async function mergePlayers(
  stores: Stores,
  runJob: RunStorageJob,
  { playerId, intoId }: { playerId: string; intoId: string },
): Promise<Player> {
  const { players } = stores.profiles
  const from = findPlayer(players, playerId)
  const into = findPlayer(players, intoId)
  if (from === into) throw new Refusal('bad-request', 'Choose two different players.')
  refuseIfShared(stores, from, into)
  const merged = { ...into, mergedIds: [...into.mergedIds, playerId, ...from.mergedIds] }

  async function build(draft: string) {
    await runJob('mergeGames', { from: stores.gamesPath, draft, playerId, intoId })
    const others = players.filter((player) => player !== from)
    return { profiles: { players: withPlayer(others, merged) } }
  }

  stores.allowChange()
  try {
    await stores.longWork.run('wait', () => stores.replace(build))
  } catch (error) {
    throw asRefusal(error, 'The players could not be merged')
  }
  return merged
}
