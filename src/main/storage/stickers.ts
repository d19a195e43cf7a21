import { item } from '@shared/lists'
import type { Hat, Player } from '@shared/model/player'
import { stickersUnlocking, type EarnedSticker, type StickerId } from '@shared/model/stickers'
import type { StickerInGame } from '../engine/summary'
import type { Database } from './database'

const textOf = (rows: unknown[][]) => rows.map(String).sort().join()

export const STICKER_COLUMNS = 'stickers (game, player, sticker, started, at)'
type Place = { seq: number; started: number; seats: string[] }
/** A row for each sticker of each seat, so that when one game goes the next is already known. */
export const stickerRows = ({ seq, started, seats }: Place, earnings: StickerInGame[]) =>
  earnings.map(({ seat, id, at }) => [seq, item(seats, seat), id, started, at])

export function saveStickers(db: Database, place: Place, earnings: StickerInGame[]): void {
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

export const hasEarned = (db: Database, playerId: string, id: StickerId): boolean =>
  db.number('SELECT 1 FROM stickers WHERE player = ? AND sticker = ? LIMIT 1', playerId, id) > 0

/** None, or the one. It leads to a finished game where there is one, as the ending that announced it did. */
export function earnedSticker(db: Database, playerId: string, id: StickerId): EarnedSticker[] {
  const own = 'FROM stickers WHERE player = ?1 AND sticker = ?2'
  const first = (condition: string) =>
    db.all<EarnedSticker>(
      `SELECT sticker AS id, (SELECT id FROM games WHERE seq = game) AS gameId, at,
         (SELECT count(*) ${own}) AS times
       ${own} AND ${condition} ORDER BY started, game LIMIT 1`,
      ...[playerId, id],
    )
  const finished = first('(SELECT finished FROM games WHERE seq = game)')
  return finished.length > 0 ? finished : first('TRUE')
}

export const hasUnlocked = (db: Database, playerId: string, hat: Hat): boolean =>
  stickersUnlocking(hat).some((id) => hasEarned(db, playerId, id))

/** The choice of a hat is kept while its sticker is gone, so that it comes back with its game. */
export const withEarnedHat = (db: Database, player: Player): Player =>
  player.hat && !hasUnlocked(db, player.id, player.hat) ? { ...player, hat: null } : player
