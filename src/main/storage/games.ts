import { KINDS } from '@shared/games'
import { item } from '@shared/lists'
import type { Game } from '@shared/model/game'
import { FIRST_GROUP, groupOf } from '@shared/model/group'
import type { Replay } from '../engine/rulebook'
import { summarise, type Summary } from '../engine/summary'
import type { Database, Parameter } from './database'
import { gameIn, readRow, type GameRow, type SavedGame } from './rows'
import { saveStickers } from './stickers'

export interface WholeRow extends GameRow {
  /** Rows from before version 3 have none. */
  group_id?: string
  kind: string
  finished: number
  started: number
}

export const findRow = (db: Database, id: string): WholeRow | undefined =>
  db.all<WholeRow>('SELECT * FROM games WHERE id = ?', id)[0]

export const loadGame = (db: Database, id: string): SavedGame => gameIn(findRow(db, id))

export const GAME_COLUMNS = 'games (seq, id, group_id, kind, finished, started, json)'
export const SEAT_COLUMNS = `seats (
  player, kind, finished, started, game, seat, dice, outcome, expected, best_turn, best_game,
  ones, twos, threes, fours, fives, sixes)`

export const nextSeq = (db: Database): number =>
  db.number(
    `SELECT 1 + max(
       coalesce((SELECT max(seq) FROM games), 0), coalesce((SELECT max(seq) FROM deleted), 0))`,
  )

/** Adds a row or replaces the one with its id. A deleted game gets its old place back. */
export function saveUnread(db: Database, row: Omit<WholeRow, 'seq'>): number {
  const seq =
    db.number('SELECT seq FROM games WHERE id = ?', row.id) ||
    db.number('DELETE FROM deleted WHERE id = ? RETURNING seq', row.id) ||
    nextSeq(db)
  db.run(
    `INSERT INTO ${GAME_COLUMNS} VALUES (?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT (seq) DO UPDATE SET group_id = excluded.group_id, kind = excluded.kind,
       finished = excluded.finished, started = excluded.started, json = excluded.json`,
    ...[seq, row.id, row.group_id ?? FIRST_GROUP, row.kind, row.finished, row.started, row.json],
  )
  return seq
}

/** Adds a game or replaces the one with its id, with its summary. Needs a transaction. */
export function saveGame(db: Database, game: Game, replayed?: Replay): GameRow {
  const { id } = game
  const json = JSON.stringify(game)
  const summary = summarise(game, replayed)
  const seq = saveUnread(db, { id, json, group_id: groupOf(game), ...keysOf(game, summary) })
  db.run('DELETE FROM seats WHERE game = ?', seq)
  addSummary(db, seq, game, summary)
  return { seq, id, json }
}

/** What lists find a game by. */
export const keysOf = ({ kind, startedAt }: Game, { finished }: Summary) => ({
  kind,
  finished: Number(finished),
  started: Date.parse(startedAt),
})

export function seatRows(seq: number, game: Game, summary: Summary): Parameter[][] {
  const { kind, finished, started } = keysOf(game, summary)
  return summary.seats.map((line, seat) => [
    ...[item(game.seats, seat), kind, finished, started, seq, seat, game.dice],
    ...[line.outcome, line.expected, line.turn, line.game, ...line.faces],
  ])
}

/** For a game that has no rows in `seats`. */
export function addSummary(db: Database, seq: number, game: Game, summary: Summary): void {
  db.insert(SEAT_COLUMNS, seatRows(seq, game, summary))
  const { started } = keysOf(game, summary)
  saveStickers(db, { seq, started, seats: game.seats }, summary.stickers)
}

/** Saves a row's game, or the row as it is if that cannot be read. Needs a transaction. */
export function saveRow(db: Database, row: Omit<WholeRow, 'seq'>): void {
  const read = readRow(row)
  if ('game' in read) saveGame(db, read.game, read.replayed)
  else saveUnread(db, row)
}

export function removeGame(db: Database, { seq, id }: Omit<GameRow, 'json'>): void {
  db.run('DELETE FROM open_sums WHERE game = ?', id)
  db.run('DELETE FROM seats WHERE game = ?', seq)
  db.run('DELETE FROM stickers WHERE game = ?', seq)
  db.run('DELETE FROM games WHERE seq = ?', seq)
}

/** How many games there are, and when the latest began. It is quick at any size, in any format. */
export function overview(db: Database): { count: number; latest: number | null } {
  const latest = KINDS.flatMap((kind) =>
    [0, 1].flatMap((finished) =>
      db.all<{ started: number; json: string }>(
        'SELECT started, json FROM games WHERE kind = ? AND finished = ? ORDER BY started DESC LIMIT 1',
        ...[kind, finished],
      ),
    ),
  )
  return {
    // Every game has one first seat.
    count: db.number('SELECT sum(first_seats) FROM totals'),
    latest: latest.length > 0 ? Math.max(...latest.map(({ started }) => started)) : null,
  }
}
