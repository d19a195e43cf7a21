import { range, sum } from '@shared/lists'
import type { GameFilter, HeadToHead } from '@shared/model/history'
import type { Player } from '@shared/model/player'
import type { Database } from '../../storage/database'
import { countGames, newest } from './queries'

const LATEST = 10

/** The two-sided binomial test. It works in logarithms, since 2 to the power of 1,100 overflows. */
export function chanceOfGap(one: number, other: number): number {
  const games = one + other
  let logChance = -games * Math.LN2
  const tail = range(Math.min(one, other) + 1).map((wins) => {
    if (wins > 0) logChance += Math.log((games - wins + 1) / wins)
    return Math.exp(logChance)
  })
  return Math.min(1, 2 * sum(tail))
}

/** The two who have played most together, of whom the first is one of `among`. */
function busiestPair(
  db: Database,
  among: string[],
  rivals: string[],
): [string, string] | undefined {
  const [pair] = db.all<{ player: string; rival: string }>(
    `SELECT player, rival FROM rivalries
     WHERE player IN (SELECT value FROM json_each(?)) AND +rival IN (SELECT value FROM json_each(?))
     GROUP BY player, rival HAVING sum(played) > 0 ORDER BY sum(played) DESC, sum(won) DESC LIMIT 1`,
    ...[JSON.stringify(among), JSON.stringify(rivals)],
  )
  return pair && [pair.player, pair.rival]
}

export function headToHead(
  db: Database,
  members: Player[],
  { playerId, rivalId, from }: Pick<GameFilter, 'playerId' | 'rivalId' | 'from'>,
): HeadToHead | null {
  const ids = members.map(({ id }) => id)
  const [one, other] = new Set([playerId, rivalId].filter((id) => id !== undefined))
  const playerIds: HeadToHead['playerIds'] | undefined =
    one && other ? [one, other] : busiestPair(db, one ? [one] : ids, ids)
  if (!playerIds) return null

  // A search goes through its first player's games, so that is whoever has fewer.
  const gamesOf = (playerId: string) => countGames(db, { playerId })
  const [fewer, more] = playerIds.toSorted((one, other) => gamesOf(one) - gamesOf(other))
  const sides = [playerIds, playerIds.toReversed()].map(([winnerId = '', loserId = '']) => {
    const search = { playerId: fewer, rivalId: more, winnerId, finished: true, from }
    return {
      wins: from
        ? countGames(db, search)
        : db.number(
            'SELECT sum(won) FROM rivalries WHERE player = ? AND rival = ?',
            winnerId,
            loserId,
          ),
      latest: newest(db, search, LATEST).map((place) => ({ ...place, winnerId })),
    }
  })
  const [first = 0, second = 0] = sides.map(({ wins }) => wins)
  const latest = sides
    .flatMap(({ latest }) => latest)
    .sort((a, b) => a.started - b.started || a.seq - b.seq)
  return {
    playerIds,
    wins: [first, second],
    latestWinners: latest.slice(-LATEST).map(({ winnerId }) => winnerId),
    chance: chanceOfGap(first, second),
  }
}
