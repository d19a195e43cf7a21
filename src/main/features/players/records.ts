import type { Kind } from '@shared/games'
import type { DiceSource } from '@shared/model/game'
import type {
  Best,
  Bests,
  PlayerRecord,
  Rivalry,
  Standing,
  TimelinePoint,
} from '@shared/model/records'
import { STICKERS, type EarnedSticker } from '@shared/model/stickers'
import { ACHIEVEMENTS } from '../../engine/games'
import type { Database } from '../../storage/database'
import { firstEarned } from '../../storage/stickers'
import { pacer } from '../../work'

const TIMELINE_POINTS = 100

export const standings = (db: Database, kind?: Kind): Standing[] =>
  db.all<Standing>(
    `SELECT player AS playerId, sum(played) AS played, sum(won) AS won, sum(drawn) AS drawn,
       sum(played - won - drawn) AS lost, round(sum(expected), 6) AS expectedWins
     FROM totals WHERE finished AND kind = coalesce(?, kind)
     GROUP BY player HAVING sum(played) > 0
     ORDER BY sum(won) DESC, sum(played)`,
    kind ?? null,
  )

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
  return { ...tally, bests: bests(games(), playerId, kind), longestRun, rivals, timeline }
}

/** Every die thrown counts, in unfinished games too: leaving some out could only bias the check. */
export function faceCounts(db: Database, dice: DiceSource, playerIds?: string[]): number[] {
  const [row = {}] = db.all<Record<string, number>>(
    `SELECT total(ones), total(twos), total(threes), total(fours), total(fives), total(sixes)
     FROM totals WHERE dice = ?1
       AND (?2 IS NULL OR player IN (SELECT value FROM json_each(?2)))`,
    dice,
    playerIds ? JSON.stringify(playerIds) : null,
  )
  return Object.values(row)
}

/** One look-up for each sticker there is, however long the history. */
export const stickerBook = (db: Database, playerId: string): EarnedSticker[] =>
  STICKERS.flatMap((id) => firstEarned(db, playerId, id))
