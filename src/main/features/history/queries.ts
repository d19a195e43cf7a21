import { KINDS } from '@shared/games'
import { sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { GameFilter } from '@shared/model/game'
import { Refusal } from '@shared/model/result'
import type { Database, Parameter } from '../../storage/database'
import type { GameRow } from '../../storage/rows'

export type HistoryRow = GameRow & { started: number }

/**
 * The filter as one index range for each kind and state. SQLite merges the ranges in order, so a
 * page costs the same however long the history is, and however rare its games are in it.
 */
function matching(
  { kind, groupId, playerId, finished, from, before }: GameFilter,
  cursor?: [number, number],
) {
  const [source, seq, column] =
    playerId === undefined ? ['games', 'seq', 'group_id'] : ['seats', 'game', 'player']
  const owner = playerId ?? groupId
  const earliest = from === undefined ? -Infinity : Date.parse(from)
  const latest = Math.min(
    before === undefined ? Infinity : Date.parse(before) - 1,
    cursor?.[0] ?? Infinity,
  )
  const select = `
    SELECT started, ${seq} AS seq FROM ${source}
    WHERE ${owner === undefined ? '' : `${column} = ? AND`} kind = ? AND finished = ?
      AND started BETWEEN ? AND ? ${cursor ? `AND (started < ? OR ${seq} < ?)` : ''}`

  const ranges = (kind ? [kind] : KINDS).flatMap((kind) =>
    (finished === undefined ? [0, 1] : [Number(finished)]).map((state): Parameter[] => [
      ...(owner === undefined ? [] : [owner]),
      ...[kind, state, earliest, latest, ...(cursor ?? [])],
    ]),
  )
  const sql = ranges.map(() => select).join(' UNION ALL ')
  return { sql, parameters: ranges.flat(), select, ranges }
}

export const cursorAfter = ({ started, seq }: HistoryRow): string => `${started}:${seq}`

function parseCursor(cursor: string): [number, number] {
  const [, started, seq] = /^(-?\d+):(\d+)$/.exec(cursor) ?? []
  if (!started) throw new Refusal('bad-request', phrase('refusal.badCursor'))
  return [Number(started), Number(seq)]
}

/** Newest first. */
export function pageOfRows(
  db: Database,
  filter: GameFilter,
  limit: number,
  cursor?: string | null,
): HistoryRow[] {
  const { sql, parameters } = matching(filter, cursor ? parseCursor(cursor) : undefined)
  return db.all<HistoryRow>(
    `SELECT seq, page.started, id, json
     FROM (${sql} ORDER BY 1 DESC, 2 DESC LIMIT ?) AS page CROSS JOIN games USING (seq)
     ORDER BY page.started DESC, seq DESC`,
    ...parameters,
    limit,
  )
}

/** Who sat in the latest games, each once, newest first. */
export function recentPlayers(db: Database, games: number, groupId?: string): string[] {
  const { sql, parameters } = matching({ groupId })
  const seats = db.all<{ player: string }>(
    `SELECT player
     FROM (${sql} ORDER BY 1 DESC, 2 DESC LIMIT ?) AS page CROSS JOIN seats ON game = page.seq
     ORDER BY page.started DESC, game DESC, seat`,
    ...parameters,
    games,
  )
  return [...new Set(seats.map(({ player }) => player))]
}

/** Oldest first, one row in memory at a time. */
export function* everyRow(db: Database, filter: GameFilter): Generator<GameRow> {
  const { sql, parameters } = matching(filter)
  for (const { seq } of db.iterate<{ seq: number }>(`${sql} ORDER BY 1, 2`, ...parameters)) {
    yield* db.all<GameRow>('SELECT seq, id, json FROM games WHERE seq = ?', seq)
  }
}

export function countGames(db: Database, filter: GameFilter = {}): number {
  const { kind = null, groupId, playerId = null, finished, from, before } = filter
  if (from !== undefined || before !== undefined) {
    // One range at a time, SQLite counts index entries without making rows of them.
    const { select, ranges } = matching(filter)
    return sum(ranges.map((range) => db.number(`SELECT count(*) FROM (${select})`, ...range)))
  }
  const wanted = 'kind = coalesce(?, kind) AND finished = coalesce(?, finished)'
  const values = [kind, finished === undefined ? null : Number(finished)]
  if (playerId === null && groupId !== undefined) {
    const sql = `SELECT sum(played) FROM group_totals WHERE group_id = ? AND ${wanted}`
    return db.number(sql, groupId, ...values)
  }
  // Every game has one first seat.
  return db.number(
    `SELECT sum(${playerId === null ? 'first_seats' : 'played'}) FROM totals
     WHERE player = coalesce(?, player) AND ${wanted}`,
    ...[playerId, ...values],
  )
}
