import type { players } from '@shared/bridge/players'
import { phrase } from '@shared/messages/phrase'
import { groupOf, membersOf } from '@shared/model/group'
import type { Player } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import { findGroup, findPlayer } from '../../storage/roster'
import { hasUnlocked, withEarnedHat } from '../../storage/stickers'
import { definedFields, type Context, type Handlers } from '../context'
import { checkDice } from './diceCheck'
import { newPlayer, usualToken, withPlayer } from './players'
import { bests, faceCounts, playerRecord, standings, stickerBook } from './records'

export function playersHandlers({ stores }: Context) {
  const everyone = () => stores.profiles.players
  const find = (playerId: string) => findPlayer(everyone(), playerId)
  const shown = (player: Player) => withEarnedHat(stores.games, player)
  const idsIn = (groupId?: string) => membersOf(everyone(), groupId).map(({ id }) => id)
  const bookOf = (playerId: string) => stickerBook(stores.games, playerId)

  function save(player: Player): Player {
    const reply = shown(player)
    stores.writeRoster({ players: withPlayer(everyone(), player) })
    return reply
  }

  return {
    listPlayers: ({ groupId }) =>
      stores.games.reading(() => membersOf(everyone(), groupId).map(shown)),

    createPlayer(newcomer) {
      findGroup(stores.games, stores.profiles, groupOf(newcomer))
      return save(newPlayer(everyone(), newcomer))
    },

    updatePlayer({ playerId, ...changes }) {
      const player = find(playerId)
      if (changes.hat && !hasUnlocked(stores.games, playerId, changes.hat))
        throw new Refusal('bad-request', phrase('refusal.hatLocked'))
      const isSwitched = changes.computer === !player.computer
      const token = isSwitched
        ? usualToken(membersOf(everyone(), groupOf(player)), !player.computer)
        : player.token
      return save({ ...player, token, ...definedFields(changes) })
    },

    standings({ kind, groupId }) {
      const ids = new Set(idsIn(groupId))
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

    checkDice({ playerId, groupId }) {
      const ids = playerId ? [playerId] : groupId ? idsIn(groupId) : undefined
      return {
        app: checkDice(faceCounts(stores.games, 'app', ids)),
        real: checkDice(faceCounts(stores.games, 'real', ids)),
      }
    },

    stickerBook: ({ playerId }) => bookOf(playerId),

    listStickers: ({ playerIds }) =>
      stores.games.reading(() =>
        Object.fromEntries(
          playerIds.map((playerId) => [playerId, bookOf(playerId).map(({ id }) => id)]),
        ),
      ),
  } satisfies Handlers<typeof players>
}
