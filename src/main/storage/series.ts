import type { Game } from '@shared/game'
import { KINDS, type Kind } from '@shared/games'
import { item } from '@shared/lists'
import type { Ending } from '@shared/stickers'
import type { Database } from './database'

/** This finished game, and the others begun today between exactly its players. */
export function todaysSeries(db: Database, game: Game): Ending['today'] {
  const { id, seats, startedAt } = game
  const results = (kind: Kind, from: number, to: number) =>
    db.all<{ id: string; winner: string | null }>(
      `SELECT (SELECT id FROM games WHERE seq = own.game) AS id,
         max(iif(seat.outcome = 'won', seat.player, NULL)) AS winner
       FROM seats AS own CROSS JOIN seats AS seat INDEXED BY seats_by_game
       WHERE own.player = ?1 AND own.kind = ?2 AND own.finished = 1
         AND own.started BETWEEN ?3 AND ?4 AND seat.game = own.game
       GROUP BY own.started, own.game
       HAVING count(*) = json_array_length(?5)
         AND min(seat.player IN (SELECT value FROM json_each(?5)))`,
      ...[item(seats, 0), kind, from, to, JSON.stringify(seats)],
    )
  const started = Date.parse(startedAt)
  const [morning, night] = [new Date().setHours(0, 0, 0, 0), new Date().setHours(23, 59, 59, 999)]
  const series = [
    ...KINDS.flatMap((kind) => results(kind, morning, night)).filter((row) => row.id !== id),
    ...results(game.kind, started, started).filter((row) => row.id === id),
  ]
  const wonBy = (player: string | null) => series.filter(({ winner }) => winner === player).length
  return { wins: seats.map(wonBy), draws: wonBy(null) }
}
