// The games that are worth watching again.
import { KINDS } from '@shared/games'
import { leadOf, type HistoryGame, type ShelfGame } from '@shared/model/history'
import type { Player } from '@shared/model/player'
import type { Database } from '../../storage/database'
import { pacer } from '../../work'
import { newest, type Place, type Ranking } from './queries'
import { readWithRecap } from './recaps'
import { conditions, type Search } from './search'

type Moment = Pick<ShelfGame, 'seat' | 'at'>

interface Reason {
  /** The best first. */
  candidates: (db: Database, search: Search, people: Player[]) => Pick<Place, 'seq'>[]
  /** Falsy if the reason is not true of this game. */
  momentIn: (game: HistoryGame) => Moment | false | null | undefined
}

function bestBy(db: Database, search: Search, by: Ranking, fits: string, limit = 1): Place[] {
  const { sql, values } = conditions(search, 'recaps')
  return db.all<Place>(
    `SELECT own.game AS seq FROM recaps AS own INDEXED BY recaps_by_${by}
     WHERE ${fits} AND ${sql} ORDER BY ${by} DESC, own.started DESC LIMIT ?`,
    ...[...values, limit],
  )
}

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

const REASONS: Record<ShelfGame['reason'], Reason> = {
  comeback: {
    candidates: (db, search) => bestBy(db, ownWins(search), 'comeback', 'comeback IS NOT NULL'),
    momentIn: (game) =>
      game.recap?.comeback && { seat: winnerOf(game), at: game.recap.comeback.at },
  },
  closest: {
    // A draw has 0. Under some rules the winner can end level or behind, which is no win by a margin.
    candidates: (db, search) => bestBy(db, ownWins(search), 'closest', 'closest < 0', 50),
    momentIn: (game) =>
      leadOf(game.scores, winnerOf(game)) > 0 && {
        seat: winnerOf(game),
        at: game.recap?.lastTurnAt,
      },
  },
  bestTurn: {
    candidates: (db, search) => bestBy(db, search, 'best_turn', 'best_turn IS NOT NULL'),
    momentIn: ({ recap }) =>
      recap?.bestTurn && { seat: recap.bestTurn.seat, at: recap.bestTurn.at },
  },
  firstWin: { candidates: latestFirstWin, momentIn: (game) => ({ seat: winnerOf(game) }) },
  highest: {
    // Only a game with scored turns has points.
    candidates: (db, search) => bestBy(db, search, 'highest', 'best_turn IS NOT NULL'),
    momentIn: ({ scores }) => ({ seat: scores.indexOf(Math.max(...scores)) }),
  },
  starred: {
    candidates: (db, search) => newest(db, { ...search, starred: true, finished: true }, 1),
    momentIn: (game) => ({ seat: winnerOf(game) }),
  },
}

export async function shelfOf(games: () => Database, search: Search, people: Player[]) {
  if (search.finished === false) return []
  const pause = pacer()
  const shelf: ShelfGame[] = []
  for (const [reason, { candidates, momentIn }] of Object.entries(REASONS)) {
    const db = games()
    for (const { seq } of db.reading(() => candidates(db, search, people))) {
      const game = readWithRecap(db, seq)
      const moment = game && !('problem' in game) && momentIn(game)
      if (!moment) continue
      shelf.push({ reason: reason as ShelfGame['reason'], game, ...moment })
      break
    }
    await pause()
  }
  // One player's shelf shows only what that player did.
  const ownerId = onlyPlayer(search)
  return shelf.filter(
    ({ reason, game, seat }) => !ownerId || reason === 'starred' || game.seats[seat] === ownerId,
  )
}
