// A filter as SQL.
import { KINDS } from '@shared/games'
import type { GameFilter } from '@shared/model/history'
import type { Player } from '@shared/model/player'
import { looseKey } from '@shared/text/names'
import type { Database, Parameter } from '../../storage/database'

/** What a word of a search can stand for. */
interface Word {
  playerIds: string[]
  /** The games that have it in their note or among their scores. */
  seqs: number[]
}

/** A filter, with the words of its text looked up. */
export type Search = Omit<GameFilter, 'text'> & { words?: Word[] }

export interface Sql {
  sql: string
  values: Parameter[]
}

const sql = (sql: string, ...values: Parameter[]): Sql => ({ sql, values })

export const joined = (parts: Sql[], separator: string): Sql =>
  sql(parts.map(({ sql }) => sql).join(separator), ...parts.flatMap(({ values }) => values))

const IN_LIST = 'IN (SELECT value FROM json_each(?))'

const gamesPlayedBy = (db: Database, playerIds: string[]): number =>
  db.number(`SELECT sum(played) FROM totals WHERE player ${IN_LIST}`, JSON.stringify(playerIds))

function withScore(db: Database, word: string): number[] {
  if (!/^\d+$/.test(word)) return []
  const [found] = db.all<{ seqs: string }>(
    'SELECT json_group_array(game) AS seqs FROM recaps INDEXED BY recaps_by_scores WHERE instr(scores, ?)',
    ` ${Number(word)} `,
  )
  return JSON.parse(found?.seqs ?? '[]') as number[]
}

export function searchFor(
  db: Database,
  players: Player[],
  { text = '', ...filter }: GameFilter,
): Search {
  // "53–52" is two scores.
  const keys = looseKey(text)
    .split(/[\s\p{P}]+/u)
    .filter(Boolean)
  const typed = keys.length === 0 && text.trim() ? [text.trim()] : keys
  if (typed.length === 0) return filter
  const names = players.map(({ id, name }) => ({ id, key: looseKey(name) }))
  const notes = db
    .all<{ seq: number; note: unknown }>(
      `SELECT seq, iif(json_valid(json), json ->> 'note', NULL) AS note
       FROM games INDEXED BY noted_games WHERE instr(json, '"note":')`,
    )
    .map(({ seq, note }) => ({ seq, key: typeof note === 'string' ? looseKey(note) : '' }))
  const words = [...new Set(typed)].map((word) => ({
    playerIds: names.filter(({ key }) => key.includes(word)).map(({ id }) => id),
    seqs: [
      ...notes.filter(({ key }) => key.includes(word)).map(({ seq }) => seq),
      ...withScore(db, word),
    ],
  }))
  // A name takes a look-up for each remaining game, so words whose players have fewest games go first.
  const sized = words.map((word) => ({ word, games: gamesPlayedBy(db, word.playerIds) }))
  return { ...filter, words: sized.sort((a, b) => a.games - b.games).map(({ word }) => word) }
}

/** A table with a row for each game, or for each of one player's. It is `own` in a query. */
type Source = 'games' | 'seats' | 'recaps'

const seqIn = (source: Source) => (source === 'games' ? 'own.seq' : 'own.game')

function hasWord(seq: string, { playerIds, seqs }: Word): Sql {
  const listed = sql(`+${seq} ${IN_LIST}`, JSON.stringify(seqs))
  if (playerIds.length === 0) return listed
  const seat = `SELECT 1 FROM seats INDEXED BY seats_by_game WHERE game = ${seq} AND +player ${IN_LIST}`
  return sql(`(${listed.sql} OR EXISTS (${seat}))`, ...listed.values, JSON.stringify(playerIds))
}

const hasSeat = (seq: string, playerId: string, more = '') =>
  sql(
    `EXISTS (SELECT 1 FROM seats WHERE player = ? AND kind = own.kind AND finished = own.finished
       AND started = own.started AND game = ${seq} ${more})`,
    playerId,
  )

/** All that a search asks of a row. In `seats`, the rows must be those of its first player. */
export function conditions(search: Search, source: Source): Sql {
  const {
    kind,
    groupId,
    playerId,
    rivalId,
    winnerId,
    finished,
    starred,
    words = [],
    from,
    before,
  } = search
  const seq = seqIn(source)
  const [first, ...others] = new Set([playerId, rivalId, winnerId].filter((id) => id !== undefined))
  const seatOf = (id: string) => hasSeat(seq, id, id === winnerId ? "AND outcome = 'won'" : '')
  const ownSeat = (id: string) =>
    sql(`own.player = ? ${id === winnerId ? "AND own.outcome = 'won'" : ''}`, id)
  const all = [
    sql(
      'own.started BETWEEN ? AND ?',
      from === undefined ? -Infinity : Date.parse(from),
      before === undefined ? Infinity : Date.parse(before) - 1,
    ),
    kind !== undefined && sql('own.kind = ?', kind),
    finished !== undefined && sql('own.finished = ?', Number(finished)),
    first === undefined && groupId !== undefined && sql('own.group_id = ?', groupId),
    starred &&
      sql(
        `+${seq} IN (SELECT seq FROM games INDEXED BY starred_games WHERE instr(json, '"starred":true'))`,
      ),
    first !== undefined && (source === 'seats' ? ownSeat(first) : seatOf(first)),
    ...others.map(seatOf),
    ...words.map((word) => hasWord(seq, word)),
  ]
  return joined(
    all.filter((condition) => !!condition),
    ' AND ',
  )
}

/**
 * A query for each kind and state, each of them one index range. SQLite merges the ranges in order,
 * so a page costs the same however long the history is.
 */
export function ranges(search: Search, more = sql('TRUE')): Sql[] {
  const source = (search.playerId ?? search.rivalId ?? search.winnerId) ? 'seats' : 'games'
  const states = search.finished === undefined ? [false, true] : [search.finished]
  return (search.kind ? [search.kind] : KINDS).flatMap((kind) =>
    states.map((finished) => {
      const where = joined([conditions({ ...search, kind, finished }, source), more], ' AND ')
      const select = `SELECT own.started, ${seqIn(source)} AS seq FROM ${source} AS own`
      return sql(`${select} WHERE ${where.sql}`, ...where.values)
    }),
  )
}
