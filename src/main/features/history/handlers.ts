import type { Request } from '@shared/bridge'
import type { history } from '@shared/bridge/history'
import { say, t } from '@shared/messages'
import { membersOf } from '@shared/model/group'
import type { GameFilter, GamePage } from '@shared/model/history'
import { seatNamer } from '@shared/model/player'
import { luckOf } from '../../engine/frames'
import { transcriptOf } from '../../engine/replay'
import { findRow, loadGame } from '../../storage/games'
import { listingOf } from '../../storage/rows'
import { pacer } from '../../work'
import { saveAs, type Context, type Handlers } from '../context'
import { buildTables } from '../tables'
import { headToHead } from './headToHead'
import { adjacentGames, countGames, newest, pageOf, recentPlayers } from './queries'
import { fillRecaps, hasBacklog, readWithRecap, type HISTORY_JOBS } from './recaps'
import { bests, playerRecord, standings } from './records'
import { searchFor } from './search'
import { shelfOf } from './shelf'

const PAGE_SIZE = 50
const RECENT_GAMES = 100

export function historyHandlers({ stores, desktop, runJob }: Context<typeof HISTORY_JOBS>) {
  const load = (gameId: string) => loadGame(stores.games, gameId).game
  const members = (groupId?: string) => membersOf(stores.profiles.players, groupId)
  const searchOf = (filter: GameFilter) => searchFor(stores.games, stores.profiles.players, filter)

  async function listGames({
    sort = 'newest',
    cursor,
    limit = PAGE_SIZE,
    ...filter
  }: Request<'listGames'>) {
    const pause = pacer()
    const search = searchOf(filter)
    await pause()
    const total = countGames(stores.games, search)
    await pause()
    const { places, cursor: next } = pageOf(stores.games, search, sort, limit, cursor)
    const page: GamePage = { games: [], unreadable: [], total, cursor: next }
    for (const { seq, started } of places) {
      await pause()
      const read = readWithRecap(stores.games, seq)
      if (!read) continue
      if ('problem' in read) {
        const { id, problem, refusal } = read
        const startedAt = new Date(started).toISOString()
        page.unreadable.push({ id, startedAt, problem, message: say(refusal.reason) })
      } else page.games.push(read)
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
    daysPlayed({ midnights, ...filter }) {
      const search = searchOf(filter)
      const isPlayed = (end: string, day: number) => {
        const from = [midnights[day], filter.from].filter(Boolean).sort().at(-1)
        const before = [end, filter.before].filter(Boolean).sort().at(0)
        return newest(stores.games, { ...search, from, before }, 1).length > 0
      }
      return stores.games.reading(() => midnights.slice(1).map(isPlayed))
    },
    adjacentGames({ gameId }) {
      const row = findRow(stores.games, gameId)
      return row ? adjacentGames(stores.games, row) : {}
    },
    markGame({ gameId, starred, note }) {
      const { id } = load(gameId)
      // A patch leaves the rest of the text as it is, and so the game keeps its recap. Null removes.
      const patch = JSON.stringify({
        starred: starred === false ? null : starred,
        note: note === '' ? null : note,
      })
      stores.writeGames((db) =>
        db.run('UPDATE games SET json = json_patch(json, ?) WHERE id = ?', patch, id),
      )
    },

    async fillRecaps({ onlyBacklog }, work) {
      if (!onlyBacklog || hasBacklog(stores.games)) await fillRecaps(stores, runJob, work)
    },
    shelf(filter) {
      const people = members(filter.groupId).filter(({ computer }) => !computer)
      return shelfOf(() => stores.games, searchOf(filter), people)
    },

    headToHead: ({ groupId, ...request }) => headToHead(stores.games, members(groupId), request),
    standings({ kind, groupId }) {
      const ids = new Set(members(groupId).map(({ id }) => id))
      return standings(stores.games, kind).filter(({ playerId }) => ids.has(playerId))
    },
    async playerRecord({ playerId, kind }) {
      for (;;) {
        const { revision } = stores
        const record = await playerRecord(() => stores.games, playerId, kind)
        if (stores.revision === revision) return record
      }
    },
    personalBests: ({ playerId, kind }) => bests(stores.games, playerId, kind),

    copyPicture: ({ x, y }) => desktop.copyPictureAt(x, y),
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
