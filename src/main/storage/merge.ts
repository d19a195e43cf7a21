import { phrase } from '@shared/messages/phrase'
import type { Player } from '@shared/player'
import { Refusal } from '@shared/result'
import { asRefusal } from './failures'
import { sharedGames } from './games'
import type { RunStorageJob } from './jobs'
import { findPlayer, withPlayer } from './roster'
import type { Stores } from './stores'

function refuseIfShared({ games }: Stores, from: Player, into: Player): void {
  const shared = sharedGames(games, from.id, into.id)
  if (!shared) return
  throw new Refusal(
    'shared-game',
    phrase('refusal.sharedGame', {
      from: from.name,
      into: into.name,
      count: shared.count,
      game: phrase(`${shared.kind}.title`),
      when: new Date(shared.started),
    }),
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
  if (from === into) throw new Refusal('bad-request', phrase('refusal.samePlayer'))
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
    throw asRefusal(error, (cause) => phrase('refusal.notMerged', { cause }))
  }
  return merged
}
