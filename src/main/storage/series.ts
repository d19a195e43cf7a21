import type { Game } from '@shared/game'
import { KINDS } from '@shared/games'
import { item } from '@shared/lists'
import type { Ending } from '@shared/stickers'
import type { Database } from './database'

/** The finished games between exactly this game's players, from its local midnight up to it. */
export function seriesUpTo(db: Database, { id, seats, startedAt }: Game): Ending['today'] {
  const started = new Date(startedAt)
  const results = KINDS.flatMap((kind) =>
    db.all<{ winner: string | null }>(
      `SELECT max(iif(seat.outcome = 'won', seat.player, NULL)) AS winner
       FROM seats AS own CROSS JOIN seats AS seat INDEXED BY seats_by_game
       WHERE own.player = ?1 AND own.kind = ?2 AND own.finished = 1
         AND own.started BETWEEN ?3 AND ?4
         AND (own.started < ?4 OR own.game <= (SELECT seq FROM games WHERE id = ?5))
         AND seat.game = own.game
       GROUP BY own.started, own.game
       HAVING count(*) = json_array_length(?6)
         AND min(seat.player IN (SELECT value FROM json_each(?6)))`,
      ...[item(seats, 0), kind, new Date(started).setHours(0, 0, 0, 0), started.getTime()],
      ...[id, JSON.stringify(seats)],
    ),
  )
  const wonBy = (player: string | null) => results.filter(({ winner }) => winner === player).length
  return { wins: seats.map(wonBy), draws: wonBy(null) }
}
