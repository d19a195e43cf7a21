import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import { promptOf } from '../../engine/fold'
import { highlightsOf } from '../../engine/highlights'
import { loadGame } from '../../storage/games'
import { todaysSeries } from '../../storage/series'
import { newStickers, stickerBook } from '../../storage/stickers'
import type { Context, Handlers } from '../context'

export function stickerHandlers({ stores }: Context) {
  const bookOf = (playerId: string) => stickerBook(stores.games, playerId)

  return {
    stickerBook: ({ playerId }) => bookOf(playerId),

    listStickers: ({ playerIds }) =>
      stores.games.reading(() =>
        Object.fromEntries(
          playerIds.map((playerId) => [playerId, bookOf(playerId).map(({ id }) => id)]),
        ),
      ),

    ending({ gameId }) {
      const { game, replayed } = loadGame(stores.games, gameId)
      if (promptOf(replayed)) throw new Refusal('bad-request', phrase('refusal.gameNotOver'))
      return {
        highlights: highlightsOf(replayed),
        newStickers: game.seats.map((playerId) => newStickers(stores.games, playerId, gameId)),
        today: todaysSeries(stores.games, game),
      }
    },
  } satisfies Partial<Handlers>
}
