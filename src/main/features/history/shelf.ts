// The games that are worth watching again.
import { KINDS } from '@shared/games'
import { leadOf, type HistoryGame, type ShelfGame } from '@shared/model/history'
import type { Player } from '@shared/model/player'
import { bestTurns } from '../../engine/recap'
import type { Database } from '../../storage/database'
import { loadGame } from '../../storage/games'
import { pacer } from '../../work'
import { newest, topRecaps, type Place, type Ranking } from './queries'
import { readWithRecap } from './recaps'
import { conditions, type Search } from './search'

type Moment = Omit<ShelfGame, 'reason' | 'game'>
type Finder = (
  db: Database,
  search: Search,
  people: Player[],
) => Omit<ShelfGame, 'reason'> | undefined

/** So many of the best games are read, at most, to find one that fits. */
const MOST_READ = 100

function* gamesAt(db: Database, places: Iterable<{ seq: number }>): Generator<HistoryGame> {
  for (const { seq } of places) {
    const game = readWithRecap(db, seq)
    if (game && !('problem' in game)) yield game
  }
}

/** The first of these games that has the moment. */
function firstWith(
  games: Iterable<HistoryGame>,
  momentIn: (game: HistoryGame) => Moment | false | null | undefined,
) {
  for (const game of games) {
    const moment = momentIn(game)
    if (moment) return { game, ...moment }
  }
  return undefined
}

const bestBy = (db: Database, search: Search, by: Ranking, fits: string) =>
  gamesAt(db, topRecaps(db, search, by, { fits, limit: MOST_READ }))

/** Whose games these are, if exactly one player is chosen. */
const onlyPlayer = ({ playerId, rivalId }: Search) =>
  playerId && rivalId ? undefined : (playerId ?? rivalId)

/** Among one player's games, a win that is worth watching is one of their own. */
const ownWins = (search: Search): Search => ({
  ...search,
  winnerId: search.winnerId ?? onlyPlayer(search),
})

/** The latest of the games that were somebody's first win of all. */
function latestFirstWin(db: Database, search: Search, people: Player[]): Place[] {
  const firstWins = people.flatMap(({ id }) =>
    KINDS.flatMap((kind) =>
      db.all<Place>(
        `SELECT game AS seq, started FROM seats
         WHERE player = ? AND kind = ? AND finished = 1 AND outcome = 'won'
         ORDER BY started, game LIMIT 1`,
        ...[id, kind],
      ),
    )
      .sort((a, b) => a.started - b.started || a.seq - b.seq)
      .slice(0, 1),
  )
  const { sql, values } = conditions(ownWins(search), 'games')
  return db.all<Place>(
    `SELECT own.seq FROM json_each(?) CROSS JOIN games AS own ON own.seq = value
     WHERE ${sql} ORDER BY own.started DESC LIMIT 1`,
    ...[JSON.stringify(firstWins.map(({ seq }) => seq)), ...values],
  )
}

const winnerOf = ({ winners }: HistoryGame) => winners?.[0] ?? 0

/**
 * The most points that anyone scored, or that the one chosen player did. `games` come in the order
 * of their best seat, so the search ends at the first that cannot beat what has been found.
 */
function mostPoints(
  games: Iterable<HistoryGame>,
  ownerId: string | undefined,
  momentsIn: (game: HistoryGame) => (Moment & { points: number })[],
) {
  let best: (Moment & { points: number; game: HistoryGame }) | undefined
  let count = 0
  for (const game of games) {
    const moments = momentsIn(game)
    for (const moment of moments) {
      const isWanted = !ownerId || game.seats[moment.seat] === ownerId
      if (isWanted && moment.points > (best?.points ?? 0)) best = { ...moment, game }
    }
    if (best && moments.every(({ points }) => points <= (best?.points ?? 0))) return best
    count++
  }
  return count < MOST_READ ? best : undefined
}

const FINDERS: Record<ShelfGame['reason'], Finder> = {
  comeback: (db, search) =>
    firstWith(
      bestBy(db, ownWins(search), 'comeback', 'comeback IS NOT NULL'),
      (game) => game.recap?.comeback && { seat: winnerOf(game), at: game.recap.comeback.at },
    ),
  // A draw has 0. Under some rules the winner can end level or behind, which is no win by a margin.
  closest: (db, search) =>
    firstWith(
      bestBy(db, ownWins(search), 'closest', 'closest < 0'),
      (game) =>
        leadOf(game.scores, winnerOf(game)) > 0 && {
          seat: winnerOf(game),
          at: game.recap?.lastTurnAt,
        },
    ),
  bestTurn: (db, search) =>
    mostPoints(
      bestBy(db, search, 'best_turn', 'best_turn IS NOT NULL'),
      onlyPlayer(search),
      ({ id }) =>
        bestTurns(loadGame(db, id).replayed)
          .filter((turn) => turn !== null)
          .sort((a, b) => a.at - b.at),
    ),
  firstWin: (db, search, people) =>
    firstWith(gamesAt(db, latestFirstWin(db, search, people)), (game) => ({
      seat: winnerOf(game),
    })),
  // Only a game with scored turns has points.
  highest: (db, search) =>
    mostPoints(
      bestBy(db, search, 'highest', 'best_turn IS NOT NULL'),
      onlyPlayer(search),
      ({ scores }) => scores.map((points, seat) => ({ seat, points })),
    ),
  starred: (db, search) =>
    firstWith(gamesAt(db, newest(db, { ...search, starred: true, finished: true }, 1)), (game) => ({
      seat: winnerOf(game),
    })),
}

export async function shelfOf(games: () => Database, search: Search, people: Player[]) {
  if (search.finished === false) return []
  const pause = pacer()
  const shelf: ShelfGame[] = []
  for (const [reason, find] of Object.entries(FINDERS)) {
    const db = games()
    const found = db.reading(() => find(db, search, people))
    if (found) shelf.push({ reason: reason as ShelfGame['reason'], ...found })
    await pause()
  }
  return shelf
}
