import type { Game } from '@shared/model/game'
import type { Database } from '../../storage/database'

/** A sum is about a game's last input, so an import that carries the game on closes it too. */
export const hasOpenSum = (db: Database, { id, inputs }: Game): boolean =>
  db.number('SELECT count(*) FROM open_sums WHERE game = ? AND inputs = ?', id, inputs.length) > 0

export function openSum(db: Database, { id, inputs }: Game): void {
  db.run('REPLACE INTO open_sums (game, inputs) VALUES (?, ?)', id, inputs.length)
}

export function closeSum(db: Database, gameId: string): void {
  db.run('DELETE FROM open_sums WHERE game = ?', gameId)
}
