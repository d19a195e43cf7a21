import type { Hat } from '@shared/hats'
import { item } from '@shared/lists'
import type { Player } from '@shared/player'
import { STICKERS, stickersUnlocking, type EarnedSticker, type StickerId } from '@shared/stickers'
import type { Earning } from '../engine/stickers'
import type { Database } from './database'

const textOf = (rows: unknown[][]) => rows.map(String).sort().join()

export const STICKER_COLUMNS = 'stickers (game, player, sticker, started, at)'
type Place = { seq: number; started: number; seats: string[] }
/** A row for each sticker of each seat, so that when one game goes the next is already known. */
export const stickerRows = ({ seq, started, seats }: Place, earnings: Earning[]) =>
  earnings.map(({ seat, id, at }) => [seq, item(seats, seat), id, started, at])

export function saveStickers(db: Database, place: Place, earnings: Earning[]): void {
  const rows = stickerRows(place, earnings)
  const saved = db.all<object>(
    'SELECT game, player, sticker, started, at FROM stickers WHERE game = ?',
    place.seq,
  )
  // Most moves earn nothing, and each row written again would be another page to flush.
  if (textOf(rows) === textOf(saved.map(Object.values))) return
  db.run('DELETE FROM stickers WHERE game = ?', place.seq)
  db.insert(STICKER_COLUMNS, rows)
}

const firstEarned = (db: Database, playerId: string, id: StickerId) =>
  db.all<EarnedSticker>(
    `SELECT sticker AS id, (SELECT id FROM games WHERE seq = game) AS gameId, at
     FROM stickers WHERE player = ? AND sticker = ? ORDER BY started, game LIMIT 1`,
    playerId,
    id,
  )

/** One look-up for each sticker there is, however long the history. */
export const stickerBook = (db: Database, playerId: string): EarnedSticker[] =>
  STICKERS.flatMap((id) => firstEarned(db, playerId, id))

/** Those of this game that no other game's ending has announced. */
export function newStickers(db: Database, playerId: string, gameId: string): StickerId[] {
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

export const hasUnlocked = (db: Database, playerId: string, hat: Hat): boolean =>
  stickersUnlocking(hat).some((id) => firstEarned(db, playerId, id).length > 0)

/** The choice of a hat is kept while its sticker is gone, so that it comes back with its game. */
export const withEarnedHat = (db: Database, player: Player): Player =>
  player.hat && !hasUnlocked(db, player.id, player.hat) ? { ...player, hat: null } : player
