// Who a game's seats belong to. A game remembers the ids it was played with, and each seat goes to
// whoever has that id today. So a merge, its undoing and a player's return are all one change.
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import { item } from '@shared/lists'
import * as is from '@shared/model/schemas'
import type { Database, Parameter } from './database'
import { SEAT_COLUMNS } from './games'
import type { GameRow } from './rows'
import { STICKER_COLUMNS } from './stickers'

/** From every id that is known to the id of the profile that has it. */
export type Owners = Map<string, string>

const seating = z.looseObject({ seats: z.array(is.id), playedAs: z.array(is.id).optional() })
type Seating = Pick<z.output<typeof seating>, 'seats' | 'playedAs'>

export const playedAs = ({ seats, playedAs }: Seating): string[] =>
  seats.map((id, seat) => playedAs?.[seat] ?? id)

const hasRepeats = (ids: string[]) => new Set(ids).size < ids.length

/** Nobody can have two seats, so two players who have since been merged keep their own ids. */
export function withSeats<G extends Seating>(game: G, wanted: string[]): G {
  const original = playedAs(game)
  const apart = wanted.map((id, seat) =>
    wanted.indexOf(id) === wanted.lastIndexOf(id) ? id : item(original, seat),
  )
  const seats = hasRepeats(apart) ? game.seats : apart
  const seated: G = { ...game, seats, playedAs: original }
  if (isDeepStrictEqual(seats, original)) delete seated.playedAs
  return seated
}

export function seatedToday<G extends Seating>(game: G, owners: Owners): G {
  if (!game.playedAs && game.seats.every((id) => (owners.get(id) ?? id) === id)) return game
  const original = playedAs(game)
  return withSeats(
    game,
    game.seats.map((id, seat) => owners.get(item(original, seat)) ?? owners.get(id) ?? id),
  )
}

/** The rows are taken out and put back, so that the triggers move their totals. */
function moveSummary(db: Database, seq: number, before: string[], after: string[]): void {
  for (const [table, columns] of [
    ['seats', SEAT_COLUMNS],
    ['stickers', STICKER_COLUMNS],
  ] as const) {
    const rows = db
      .all<Record<string, Parameter> & { player: string }>(
        `DELETE FROM ${table} WHERE game = ? RETURNING *`,
        seq,
      )
      .map((row) => ({ ...row, player: after[before.indexOf(row.player)] ?? row.player }))
    db.insert(
      columns,
      rows.map((row) => Object.values<Parameter>(row)),
    )
  }
}

/** Seats every game as of today. Needs a transaction. */
export function reseatGames(db: Database, owners: Owners): void {
  const merged = [...owners].flatMap(([id, owner]) => (id === owner ? [] : id))
  const candidates = db.all<{ seq: number }>(
    `SELECT seq FROM games WHERE instr(json, '"playedAs"')
     UNION SELECT game FROM seats WHERE player IN (SELECT value FROM json_each(?))`,
    JSON.stringify(merged),
  )
  for (const { seq } of candidates) {
    const [row] = db.all<GameRow>('SELECT json FROM games WHERE seq = ? AND json_valid(json)', seq)
    const game = row && (JSON.parse(row.json) as Seating)
    if (!game || !seating.safeParse(game).success) continue
    const seated = seatedToday(game, owners)
    if (isDeepStrictEqual(seated.seats, game.seats)) continue
    db.run('UPDATE games SET json = ? WHERE seq = ?', JSON.stringify(seated), seq)
    moveSummary(db, seq, game.seats, seated.seats)
  }
}
