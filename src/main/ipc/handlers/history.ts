import type { Request } from '@shared/contract'
import { say, t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import type { GamePage } from '@shared/game'
import { seatNamer } from '@shared/player'
import { Refusal } from '@shared/result'
import { luckOf, transcriptOf } from '../../engine/fold'
import { saveAside } from '../../files/salvage'
import { pacer } from '../../pacer'
import { findRow, loadGame, removeGame } from '../../storage/games'
import { countGames, cursorAfter, pageOfRows, recentPlayers } from '../../storage/history'
import { damagedPath } from '../../storage/layout'
import { listingOf, readRow } from '../../storage/rows'
import type { Context, Handlers } from '../context'
import { saveAs } from '../saveAs'
import { needTables } from '../tables'

const PAGE_SIZE = 50
const RECENT_GAMES = 100

export function historyHandlers({ stores, notices, desktop }: Context) {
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

    setGameAside({ gameId }) {
      const row = findRow(stores.games, gameId)
      if (!row) throw new Refusal('not-found', phrase('refusal.noGame'))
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
