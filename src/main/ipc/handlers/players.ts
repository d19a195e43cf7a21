import { groupOf, membersOf } from '@shared/group'
import { phrase } from '@shared/messages/phrase'
import type { Player } from '@shared/player'
import { readRegister, shortened } from '@shared/register'
import { REGISTER_LIMITS } from '@shared/register/limits'
import { Refusal } from '@shared/result'
import { pacer } from '../../pacer'
import { mergePlayers } from '../../storage/bin/moving'
import { findGroup } from '../../storage/groups'
import { findPlayer, newPlayer, newPlayers, usualToken, withPlayer } from '../../storage/roster'
import { hasUnlocked, withEarnedHat } from '../../storage/stickers'
import type { Context, Handlers } from '../context'
import { given } from '../given'

/** Each stage takes a while with thousands of names. */
async function namesIn(text: string): Promise<string[]> {
  const pause = pacer()
  const register = readRegister(text)
  if (!register) throw new Refusal('too-large', phrase('register.tooLong', REGISTER_LIMITS))
  await pause()
  const names = shortened(register.names(register.readings[0]))
  await pause()
  return names
}

export function playerHandlers(context: Context) {
  const { stores } = context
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

    async addPlayers({ groupId, text = '', names }) {
      names ??= await namesIn(text)
      findGroup(stores.games, stores.profiles, groupId)
      if (names.length === 0) throw new Refusal('bad-request', phrase('register.empty'))
      const added = newPlayers(everyone(), groupId, names)
      stores.writeRoster({ players: [...everyone(), ...added] })
      return added
    },

    renamePlayer: ({ playerId, name }) => save({ ...find(playerId), name }),

    updatePlayer({ playerId, ...changes }) {
      const player = find(playerId)
      if (changes.hat && !hasUnlocked(stores.games, playerId, changes.hat))
        throw new Refusal('bad-request', phrase('refusal.hatLocked'))
      const isSwitched = changes.computer === !player.computer
      const token = isSwitched
        ? usualToken(membersOf(everyone(), groupOf(player)), !player.computer)
        : player.token
      return save({ ...player, token, ...given(changes) })
    },

    mergePlayers: ({ playerId, intoId }) => mergePlayers(context, playerId, intoId).then(shown),
  } satisfies Partial<Handlers>
}
