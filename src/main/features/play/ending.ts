import { KINDS, type Kind, type StickerId } from '@shared/games'
import { item, range } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Game } from '@shared/model/game'
import { groupOf } from '@shared/model/group'
import { arrivalWith } from '@shared/model/meadow'
import { Refusal } from '@shared/model/result'
import { medalFor, MEDALS, STICKERS, type Ending } from '@shared/model/stickers'
import { ACHIEVEMENTS } from '../../engine/games'
import { momentsOf } from '../../engine/moments'
import { promptOf, resultOf } from '../../engine/replay'
import type { Replay } from '../../engine/rulebook'
import type { Database } from '../../storage/database'
import type { SavedGame } from '../../storage/rows'
import { gamesFinished } from './meadow'

/** By seat, the best thing to say about a finished game. No two are alike while there is a choice. */
export function highlightsOf<K extends Kind>(replayed: Replay<K>): Phrase[] {
  const { kind, setup } = replayed
  const winners = resultOf(replayed).winners ?? []
  const offers = momentsOf(replayed)
    .flatMap((moments, seat) =>
      ACHIEVEMENTS[kind]
        .highlights(moments, winners.includes(seat))
        .map((offer) => ({ seat, ...offer })),
    )
    .filter(({ merit }) => merit > 0)
    .sort((a, b) => b.merit - a.merit)

  const chosen = new Map<number, Phrase>()
  for (const { seat, phrase } of offers) {
    const isTaken = chosen.values().some(({ id }) => id === phrase.id)
    if (!isTaken && !chosen.has(seat)) chosen.set(seat, phrase)
  }
  const bestOf = (seat: number) =>
    item(
      offers.filter((offer) => offer.seat === seat),
      0,
    ).phrase
  return range(setup.seats).map((seat) => chosen.get(seat) ?? bestOf(seat))
}

/** This finished game, and the others begun today between exactly its players. */
function todaysSeries(db: Database, game: Game): Ending['today'] {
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

/** Those of this game that no other game's ending has announced. */
function newStickers(db: Database, playerId: string, gameId: string): StickerId[] {
  const earned = db.all<{ sticker: string }>(
    `SELECT sticker FROM stickers AS own
     WHERE game = (SELECT seq FROM games WHERE id = ?) AND player = ? AND NOT EXISTS (
       SELECT 1 FROM stickers AS other CROSS JOIN seats INDEXED BY seats_by_game
       WHERE other.player = own.player AND other.sticker = own.sticker AND other.game <> own.game
         AND seats.game = other.game AND seats.finished
     )`,
    ...[gameId, playerId],
  )
  return STICKERS.filter((id) => earned.some(({ sticker }) => sticker === id))
}

/** Those of this game that have now been earned in just enough finished games. */
function newMedals(db: Database, playerId: string, gameId: string): Ending['newMedals'][number] {
  const earned = db.all<{ id: StickerId; times: number }>(
    `SELECT sticker AS id, (SELECT count(*) FROM (
       SELECT 1 FROM stickers AS other WHERE other.player = own.player AND other.sticker = own.sticker
         AND (SELECT finished FROM games WHERE seq = other.game) LIMIT ?
     )) AS times
     FROM stickers AS own WHERE game = (SELECT seq FROM games WHERE id = ?) AND player = ?`,
    ...[MEDALS.gold + 1, gameId, playerId],
  )
  return earned.flatMap(({ id, times }) => {
    const medal = medalFor(times)
    return medal && times === MEDALS[medal] ? { id, medal } : []
  })
}

export function endingOf(db: Database, { game, replayed }: SavedGame): Ending {
  if (promptOf(replayed)) throw new Refusal('bad-request', phrase('refusal.gameNotOver'))
  return {
    highlights: highlightsOf(replayed),
    newStickers: game.seats.map((playerId) => newStickers(db, playerId, game.id)),
    newMedals: game.seats.map((playerId) => newMedals(db, playerId, game.id)),
    arrival: arrivalWith(gamesFinished(db, groupOf(game))),
    today: todaysSeries(db, game),
  }
}
