import type { players } from '@shared/bridge/players'
import { phrase } from '@shared/messages/phrase'
import { groupOf, membersOf } from '@shared/model/group'
import type { Player } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import { STICKERS } from '@shared/model/stickers'
import { findGroup, findPlayer } from '../../storage/roster'
import { earnedSticker, hasEarned, hasUnlocked, withEarnedHat } from '../../storage/stickers'
import { definedFields, type Context, type Handlers } from '../context'
import { newPlayer, usualToken, withPlayer } from './players'

export function playersHandlers({ stores }: Context) {
  const everyone = () => stores.profiles.players
  const find = (playerId: string) => findPlayer(everyone(), playerId)
  const shown = (player: Player) => withEarnedHat(stores.games, player)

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

    stickerBook: ({ playerId }) =>
      STICKERS.flatMap((id) => earnedSticker(stores.games, playerId, id)),

    listStickers: ({ playerIds }) =>
      stores.games.reading(() =>
        Object.fromEntries(
          playerIds.map((playerId) => [
            playerId,
            STICKERS.filter((id) => hasEarned(stores.games, playerId, id)),
          ]),
        ),
      ),
  } satisfies Handlers<typeof players>
}
