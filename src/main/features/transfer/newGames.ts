import { groupOf } from '@shared/model/group'
import { summarise } from '../../engine/summary'
import type { Database, Parameter } from '../../storage/database'
import { GAME_COLUMNS, keysOf, nextSeq, SEAT_COLUMNS, seatRows } from '../../storage/games'
import type { SavedGame } from '../../storage/rows'
import { STICKER_COLUMNS, stickerRows } from '../../storage/stickers'

const BATCH = 500

/** Adds games that were never here, a table at a time, which is far quicker than a game at a time. */
export class NewGames {
  readonly #db: Database
  readonly #ids: Set<string>
  readonly #games: Parameter[][] = []
  readonly #seats: Parameter[][] = []
  readonly #stickers: Parameter[][] = []
  #seq: number

  constructor(db: Database) {
    this.#db = db
    const known = db.all<{ id: string }>('SELECT id FROM games UNION ALL SELECT id FROM deleted')
    this.#ids = new Set(known.map(({ id }) => id))
    this.#seq = nextSeq(db)
    // Damage can take a game's row and leave its summary.
    db.run('DELETE FROM seats WHERE game >= ?', this.#seq)
    db.run('DELETE FROM stickers WHERE game >= ?', this.#seq)
  }

  isNew(id: string): boolean {
    return !this.#ids.has(id)
  }

  add({ game, replayed }: SavedGame): void {
    const seq = this.#seq++
    const summary = summarise(game, replayed)
    const { kind, finished, started } = keysOf(game, summary)
    this.#ids.add(game.id)
    this.#games.push([seq, game.id, groupOf(game), kind, finished, started, JSON.stringify(game)])
    this.#seats.push(...seatRows(seq, game, summary))
    this.#stickers.push(...stickerRows({ seq, started, seats: game.seats }, summary.stickers))
    if (this.#games.length >= BATCH) this.flush()
  }

  /** Until this is called, the latest games may be in no table. */
  flush(): void {
    this.#db.insert(GAME_COLUMNS, this.#games.splice(0))
    this.#db.insert(SEAT_COLUMNS, this.#seats.splice(0))
    this.#db.insert(STICKER_COLUMNS, this.#stickers.splice(0))
  }
}
