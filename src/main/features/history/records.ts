import type { Kind } from '@shared/games'
import {
  luckIn,
  type Best,
  type Bests,
  type PlayerRecord,
  type Rivalry,
  type Standing,
  type TimelinePoint,
} from '@shared/model/records'
import { ACHIEVEMENTS } from '../../engine/games'
import { bestTurns } from '../../engine/recap'
import type { Database } from '../../storage/database'
import { findRow } from '../../storage/games'
import { readRow } from '../../storage/rows'
import { pacer } from '../../work'

const TIMELINE_POINTS = 100

export const standings = (db: Database, kind?: Kind): Standing[] =>
  db
    .all<Standing>(
      `SELECT player AS playerId, sum(played) AS played, sum(won) AS won, sum(drawn) AS drawn,
       sum(played - won - drawn) AS lost, round(sum(expected), 6) AS expectedWins
     FROM totals WHERE finished AND kind = coalesce(?, kind)
     GROUP BY player HAVING sum(played) > 0`,
      kind ?? null,
    )
    .sort((a, b) => luckIn(b) - luckIn(a))

export function bests(db: Database, playerId: string, kind: Kind): Bests {
  // A record that was equalled later stays with the game that set it.
  const best = (column: string, extreme: string) => {
    const own = `FROM seats INDEXED BY seats_by_${column}
      WHERE player = ?1 AND seats.kind = ?2 AND ${column} IS NOT NULL`
    const rows = db.all<Best>(
      `SELECT ${column} AS value, (SELECT id FROM games WHERE seq = game) AS gameId ${own}
       AND ${column} = (SELECT ${extreme}(${column}) ${own})
       ORDER BY finished, started, game LIMIT 1`,
      playerId,
      kind,
    )
    return rows[0] ?? null
  }
  return {
    turn: best('best_turn', 'max'),
    game: best('best_game', ACHIEVEMENTS[kind].bestGame === 'highest' ? 'max' : 'min'),
  }
}

function withItsFrame(db: Database, playerId: string, turn: Best | null): Best | null {
  const row = turn && findRow(db, turn.gameId)
  const read = row && readRow(row)
  if (!turn || !read || 'problem' in read) return turn
  return { ...turn, at: bestTurns(read.replayed)[read.game.seats.indexOf(playerId)]?.at }
}

interface Stretch {
  played: number
  expectedWins: number
  /** Each game's outcome as its first letter, in order. */
  outcomes: string
  started: number
  game: number
}

/** A player's finished games in order, a stretch at a time, so that few rows leave SQLite. */
function* stretches(
  games: () => Database,
  playerId: string,
  kind: Kind,
  size: number,
): Generator<Stretch> {
  const after = `FROM seats WHERE player = ?1 AND kind = ?2 AND finished = 1
    AND (started, game) > (?3, ?4) ORDER BY started, game`
  let last = { started: -Infinity, game: 0 }
  for (;;) {
    const place = [playerId, kind, last.started, last.game]
    const [totals] = games().all<Omit<Stretch, 'started' | 'game'>>(
      `SELECT count(*) AS played, total(expected) AS expectedWins,
         group_concat(substr(outcome, 1, 1), '') AS outcomes
       FROM (SELECT outcome, expected ${after} LIMIT ?5)`,
      ...[...place, size],
    )
    if (!totals?.played) return
    const [end] = games().all<typeof last>(
      `SELECT started, game ${after} LIMIT 1 OFFSET ?5`,
      ...[...place, totals.played - 1],
    )
    if (!end) return
    last = end
    yield { ...totals, ...end }
  }
}

/** A long history is read in slices, and the games may be replaced between them. */
export async function playerRecord(
  games: () => Database,
  playerId: string,
  kind: Kind,
): Promise<PlayerRecord> {
  const pause = pacer()
  const standing = standings(games(), kind).find((standing) => standing.playerId === playerId)
  const { played = 0, won = 0, drawn = 0, lost = 0, expectedWins = 0 } = standing ?? {}

  const timeline: TimelinePoint[] = []
  const soFar = { played: 0, won: 0, expectedWins: 0 }
  let run = 0
  let longestRun = 0
  for (const stretch of stretches(games, playerId, kind, Math.ceil(played / TIMELINE_POINTS))) {
    for (const outcome of stretch.outcomes) {
      run = outcome === 'w' ? run + 1 : 0
      longestRun = Math.max(longestRun, run)
      if (outcome === 'w') soFar.won++
    }
    soFar.played += stretch.played
    soFar.expectedWins += stretch.expectedWins
    timeline.push({ ...soFar, startedAt: new Date(stretch.started).toISOString() })
    await pause()
  }

  const rivals = games().all<Rivalry>(
    `SELECT rival AS rivalId, played, won, lost FROM rivalries
     WHERE player = ? AND kind = ? AND played > 0 ORDER BY played DESC, rival`,
    playerId,
    kind,
  )
  const tally = { played, won, drawn, lost, expectedWins }
  const { turn, game } = bests(games(), playerId, kind)
  return {
    ...tally,
    bests: { turn: withItsFrame(games(), playerId, turn), game },
    longestRun,
    rivals,
    timeline,
  }
}
