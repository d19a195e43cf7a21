import { sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { Sort } from '@shared/model/history'
import { Refusal } from '@shared/model/result'
import type { Database } from '../../storage/database'
import type { WholeRow } from '../../storage/games'
import type { GameRow } from '../../storage/rows'
import { conditions, joined, ranges, type Search, type Sql } from './search'

export interface Place {
  seq: number
  started: number
}

/** A column of `recaps` that ranks games, the highest first. */
export type Ranking = Exclude<Sort, 'newest'> | 'best_turn'

const matching = (search: Search, more?: Sql) => joined(ranges(search, more), ' UNION ALL ')

export function newest(
  db: Database,
  search: Search,
  limit: number,
  after?: Place,
  only?: Sql,
): Place[] {
  const older = after && {
    sql: '(own.started < ? OR seq < ?)',
    values: [after.started, after.seq],
  }
  const before = after ? new Date(after.started + 1).toISOString() : search.before
  const more = older && only ? joined([older, only], ' AND ') : (older ?? only)
  const { sql, values } = matching({ ...search, before }, more)
  return db.all<Place>(`${sql} ORDER BY 1 DESC, 2 DESC LIMIT ?`, ...values, limit)
}

export const countWithoutRecap = (db: Database): number =>
  db.number('SELECT (SELECT sum(played) FROM group_totals) - (SELECT count(*) FROM recaps)')

const NO_RECAP = { sql: 'NOT EXISTS (SELECT 1 FROM recaps WHERE game = seq)', values: [] }

export const newestWithoutRecap = (db: Database, limit: number, after?: Place): Place[] =>
  newest(db, {}, limit, after, NO_RECAP)

/** The games with the highest value in a column of `recaps`, of those for which `fits` holds. Each is found only when it is asked for. */
export function topRecaps(
  db: Database,
  search: Search,
  by: Ranking,
  { fits = 'TRUE', limit, skip = 0 }: { fits?: string; limit: number; skip?: number },
): Iterable<Place> {
  const { sql, values } = conditions(search, 'recaps')
  return db.iterate<Place>(
    `SELECT own.game AS seq, own.started FROM recaps AS own INDEXED BY recaps_by_${by}
     WHERE ${fits} AND ${sql} ORDER BY ${by} DESC, own.started DESC LIMIT ? OFFSET ?`,
    ...[...values, limit, skip],
  )
}

/** Games that the ranking does not fit come after the rest, and last those with no recap yet. */
function ranked(db: Database, search: Search, by: Ranking, limit: number, skip: number): Place[] {
  const places = [...topRecaps(db, search, by, { limit, skip })]
  if (places.length === limit || countWithoutRecap(db) === 0) return places
  const rest = matching(search, NO_RECAP)
  const { sql, values } = conditions(search, 'recaps')
  const withRecap = db.number(
    `SELECT count(*) FROM recaps AS own INDEXED BY recaps_by_${by} WHERE ${sql}`,
    ...values,
  )
  const skipped = Math.max(0, skip - withRecap)
  return places.concat(
    db.all<Place>(
      `${rest.sql} ORDER BY 1 DESC, 2 DESC LIMIT ? OFFSET ?`,
      ...[...rest.values, limit - places.length, skipped],
    ),
  )
}

/** The ids of the games that its group played just after and just before a game. */
export function adjacentGames(db: Database, { seq, started, group_id: groupId }: WholeRow) {
  const later = matching(
    { groupId, from: new Date(started).toISOString() },
    { sql: '(own.started > ? OR seq > ?)', values: [started, seq] },
  )
  const idAt = ([place]: Place[]) =>
    place && db.all<{ id: string }>('SELECT id FROM games WHERE seq = ?', place.seq)[0]?.id
  return {
    newerId: idAt(db.all<Place>(`${later.sql} ORDER BY 1, 2 LIMIT 1`, ...later.values)),
    olderId: idAt(newest(db, { groupId }, 1, { seq, started })),
  }
}

/** A cursor has the place of the last game so far, and how many games there have been. */
export function pageOf(
  db: Database,
  search: Search,
  sort: Sort,
  limit: number,
  cursor?: string | null,
) {
  const [, started, seq, count = 0] = /^(-?\d{1,15}):(\d+):(\d{1,9})$/.exec(cursor ?? '') ?? []
  if (cursor && !started) throw new Refusal('bad-request', phrase('refusal.badCursor'))
  const after = cursor ? { started: Number(started), seq: Number(seq) } : undefined
  const places =
    sort === 'newest'
      ? newest(db, search, limit + 1, after)
      : ranked(db, search, sort, limit + 1, Number(count))
  const last = places.length > limit && places[limit - 1]
  return {
    places: places.slice(0, limit),
    cursor: last ? `${last.started}:${last.seq}:${Number(count) + limit}` : null,
  }
}

/** Who sat in the latest games, each once, newest first. */
export function recentPlayers(db: Database, games: number, groupId?: string): string[] {
  const { sql, values } = matching({ groupId })
  const seats = db.all<{ player: string }>(
    `SELECT player
     FROM (${sql} ORDER BY 1 DESC, 2 DESC LIMIT ?) AS page CROSS JOIN seats ON game = page.seq
     ORDER BY page.started DESC, game DESC, seat`,
    ...values,
    games,
  )
  return [...new Set(seats.map(({ player }) => player))]
}

/** Oldest first, one row in memory at a time. */
export function* everyRow(db: Database, search: Search): Generator<GameRow> {
  const { sql, values } = matching(search)
  for (const { seq } of db.iterate<{ seq: number }>(`${sql} ORDER BY 1, 2`, ...values)) {
    yield* db.all<GameRow>('SELECT seq, id, json FROM games WHERE seq = ?', seq)
  }
}

export function countGames(db: Database, search: Search = {}): number {
  const { kind = null, groupId, playerId = null, finished, ...rest } = search
  if (Object.values<unknown>(rest).some((value) => value !== undefined)) {
    // One range at a time, SQLite counts index entries without making rows of them.
    return sum(
      ranges(search).map(({ sql, values }) =>
        db.number(`SELECT count(*) FROM (${sql})`, ...values),
      ),
    )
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
