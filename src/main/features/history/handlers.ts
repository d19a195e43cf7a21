import type { Request } from '@shared/bridge'
import type { history } from '@shared/bridge/history'
import { say, t } from '@shared/messages'
import type { GamePage } from '@shared/model/game'
import { seatNamer } from '@shared/model/player'
import { luckOf } from '../../engine/frames'
import { transcriptOf } from '../../engine/replay'
import { loadGame } from '../../storage/games'
import { listingOf, readRow } from '../../storage/rows'
import { pacer } from '../../work'
import { saveAs, type Context, type Handlers } from '../context'
import { buildTables } from '../tables'
import { countGames, cursorAfter, pageOfRows, recentPlayers } from './queries'

const PAGE_SIZE = 50
const RECENT_GAMES = 100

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
    const names = seatNamer(stores.profiles.players)(game.seats)
    return transcriptOf(game, names, by?.replace(/\s+/g, ' ').trim() || undefined)
  }

  return {
    listGames,
    findGame: ({ gameId }) => listingOf(loadGame(stores.games, gameId)),
    recentPlayers: ({ groupId }) => recentPlayers(stores.games, RECENT_GAMES, groupId),
    transcript,
    async luck({ gameId }) {
      const game = load(gameId)
      await buildTables(game, game.seats.length)
      return luckOf(game)
    },
    saveTranscript: (request) =>
      saveAs(
        { desktop, stores },
        t('file.name.transcript', { game: t(`${load(request.gameId).kind}.title`) }),
        'txt',
        transcript(request),
      ),
  } satisfies Handlers<typeof history>
}
