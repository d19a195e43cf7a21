import type { Request } from '@shared/contract'
import { say, t } from '@shared/messages'
import type { Game, GameListing, GamePage } from '@shared/game'
import { namesById } from '@shared/player'
import { luckOf, resultOf, transcriptOf } from '../../engine/fold'
import { pacer } from '../../pacer'
import { loadGame } from '../../storage/games'
import { countGames, cursorAfter, pageOfRows, recentPlayers } from '../../storage/history'
import { readRow, type SavedGame } from '../../storage/rows'
import type { Context, Handlers } from '../context'
import { saveAs } from '../saveAs'
import { needTables } from '../tables'

const PAGE_SIZE = 50
const RECENT_GAMES = 100

export function listingOf({ game, replayed }: SavedGame): GameListing {
  const listing: Partial<Game> = { ...game }
  delete listing.inputs
  return { ...(listing as Game), ...resultOf(replayed) }
}

export function historyHandlers({ stores, desktop }: Context) {
  const load = (gameId: string) => loadGame(stores.games, gameId).game

  async function listGames({ cursor, limit = PAGE_SIZE, ...filter }: Request<'listGames'>) {
    const rows = pageOfRows(stores.games, filter, limit + 1, cursor)
    const last = rows.length > limit && rows[limit - 1]
    const page: GamePage = {
      games: [],
      unreadable: [],
      total: countGames(stores.games, filter),
      cursor: last ? cursorAfter(last) : null,
    }
    const pause = pacer()
    for (const row of rows.slice(0, limit)) {
      await pause()
      const read = readRow(row)
      if ('game' in read) page.games.push(listingOf(read))
      else {
        const startedAt = new Date(row.started).toISOString()
        page.unreadable.push({
          id: row.id,
          startedAt,
          problem: read.problem,
          message: say(read.refusal.reason),
        })
      }
    }
    return page
  }

  function transcript({ gameId, by }: Request<'transcript'>): string {
    const game = load(gameId)
    const names = game.seats.map(namesById(stores.profiles.players))
    return transcriptOf(game, names, by?.replace(/\s+/g, ' ').trim() || undefined)
  }

  return {
    listGames,
    findGame: ({ gameId }) => listingOf(loadGame(stores.games, gameId)),
    recentPlayers: ({ groupId }) => recentPlayers(stores.games, RECENT_GAMES, groupId),
    transcript,
    luck({ gameId }) {
      const game = load(gameId)
      needTables(game, game.seats.length)
      return luckOf(game)
    },
    saveTranscript: (request) =>
      saveAs(
        { desktop, stores },
        t('file.name.transcript', { game: t(`${load(request.gameId).kind}.title`) }),
        'txt',
        transcript(request),
      ),
  } satisfies Partial<Handlers>
}
