import type { Request } from '@shared/contract'
import type { Game, GameListing, GamePage } from '@shared/game'
import { currentIds, namesById } from '@shared/player'
import { Refusal } from '@shared/result'
import { TITLES } from '@shared/rules'
import { luckOf, resultOf, transcriptOf } from '../../engine/fold'
import { findRow, readRow, removeGame, saveGame, type SavedGame } from '../../storage/games'
import { countGames, cursorAfter, pageOfRows } from '../../storage/history'
import type { Context, Handlers } from '../context'
import { saveAs } from '../saveAs'

const PAGE_SIZE = 50

function listingOf({ game, replayed }: SavedGame): GameListing {
  const listing: Partial<Game> = { ...game }
  delete listing.inputs
  return { ...(listing as Game), ...resultOf(replayed) }
}

export function historyHandlers({ library, desktop }: Context) {
  /** Deleted games, which can be brought back until the app closes. */
  const deleted = new Map<string, Game>()

  function listGames({ cursor, limit = PAGE_SIZE, ...filter }: Request<'listGames'>): GamePage {
    for (;;) {
      const rows = pageOfRows(library.db, filter, limit + 1, cursor)
      const page = rows.slice(0, limit).map((row) => ({ row, saved: readRow(row) }))
      const damaged = page.filter(({ saved }) => !saved).map(({ row }) => row)
      if (damaged.length > 0 && library.setAside(damaged)) continue
      const last = rows.length > limit && rows[limit - 1]
      return {
        games: page.flatMap(({ saved }) => (saved ? [listingOf(saved)] : [])),
        total: countGames(library.db, filter),
        cursor: last ? cursorAfter(last) : null,
      }
    }
  }

  function transcript({ gameId, by }: Request<'transcript'>): string {
    const { game } = library.game(gameId)
    const names = game.seats.map(namesById(library.profiles.players))
    return transcriptOf(game, names, by?.replace(/\s+/g, ' ').trim() || undefined)
  }

  return {
    listGames,
    transcript,
    luck: ({ gameId }) => luckOf(library.game(gameId).game),

    saveTranscript(request) {
      const { kind } = library.game(request.gameId).game
      return saveAs(desktop, `${TITLES[kind]} transcript`, 'txt', transcript(request))
    },

    deleteGame({ gameId }) {
      const { game, row } = library.game(gameId)
      library.writeGames((db) => removeGame(db, row))
      deleted.set(gameId, game)
      return null
    },

    undeleteGame({ gameId }) {
      const game = deleted.get(gameId)
      if (!game) throw new Refusal('not-found', 'That game can no longer be brought back.')
      const ids = currentIds(library.profiles.players)
      const seats = game.seats.map((id) => ids.get(id) ?? id)
      if (new Set(seats).size < seats.length) {
        throw new Refusal(
          'shared-game',
          'Two of its players have been merged, so it cannot come back.',
        )
      }
      if (!findRow(library.db, gameId)) library.writeGames((db) => saveGame(db, { ...game, seats }))
      deleted.delete(gameId)
      return null
    },
  } satisfies Partial<Handlers>
}
