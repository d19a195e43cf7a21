import type { Game } from '@shared/game'
import { phrase } from '@shared/messages/phrase'
import { currentIds } from '@shared/player'
import { Refusal } from '@shared/result'
import { saveAside } from '../../files/salvage'
import { deletedRows, deleteGame, findDeleted, forgetOldDeletes } from '../../storage/deleted'
import { findRow, removeGame, saveGame } from '../../storage/games'
import { keepResult } from '../../storage/knockouts'
import { damagedPath } from '../../storage/layout'
import { gameIn, readRow } from '../../storage/rows'
import type { Context, Handlers } from '../context'
import { needTables } from '../tables'
import { listingOf } from './history'

export function deletingHandlers({ stores, notices }: Context) {
  function rowOf(gameId: string) {
    const row = findRow(stores.games, gameId)
    if (!row) throw new Refusal('not-found', phrase('refusal.noGame'))
    return row
  }

  /**
   * A merge leaves deleted games alone, so their seats are brought up to date when they are read.
   * Null if that would give one player two.
   */
  function seatsToday() {
    const ids = currentIds(stores.profiles.players)
    return ({ seats }: Game) => {
      const today = seats.map((id) => ids.get(id) ?? id)
      return new Set(today).size === seats.length ? today : null
    }
  }

  return {
    deleteGame({ gameId }) {
      const row = rowOf(gameId)
      // Only a game that can be read could be brought back.
      const saved = gameIn(row)
      stores.writeGames((db) => {
        keepResult(db, saved)
        deleteGame(db, row)
        forgetOldDeletes(db)
      }, saved.game.seats)
      return null
    },

    listDeletedGames() {
      const today = seatsToday()
      return deletedRows(stores.games).flatMap((row) => {
        const read = readRow(row)
        if ('problem' in read) return []
        const deletedAt = new Date(row.deleted_at).toISOString()
        return { ...listingOf(read), seats: today(read.game) ?? read.game.seats, deletedAt }
      })
    },

    undeleteGame({ gameId }) {
      const row = findDeleted(stores.games, gameId)
      if (!row) throw new Refusal('not-found', phrase('refusal.gameGone'))
      const { game } = gameIn(row)
      const seats = seatsToday()(game)
      if (!seats) {
        throw new Refusal('shared-game', phrase('refusal.seatsMerged'))
      }
      needTables(game, seats.length)
      stores.writeGames((db) => saveGame(db, { ...game, seats }), seats)
      return null
    },

    setGameAside({ gameId }) {
      const row = rowOf(gameId)
      const read = readRow(row)
      if ('game' in read) throw new Refusal('bad-request', phrase('refusal.gameNotDamaged'))
      if (read.problem === 'our-fault') throw read.refusal
      const everyone = stores.profiles.players.map(({ id }) => id)
      stores.writeGames((db) => {
        saveAside(stores, row)
        removeGame(db, row)
      }, everyone)
      notices.add({ type: 'gamesSetAside', count: 1, keptIn: damagedPath(stores.folder) })
      return null
    },
  } satisfies Partial<Handlers>
}
