import * as z from 'zod'
import type { StickerId } from '../games'
import type { Player } from '../model/player'
import * as is from '../model/schemas'
import type { EarnedSticker } from '../model/stickers'
import { aGroup, aPlayer, takes } from './method'

const changes = is.player.omit({ id: true, mergedIds: true, groupId: true }).partial()

export const players = {
  createPlayer: takes(is.newcomer).gives<Player>(),
  listPlayers: takes(aGroup.partial()).gives<Player[]>(),
  updatePlayer: takes(aPlayer.extend(changes.shape)).gives<Player>(),

  stickerBook: takes(aPlayer).gives<EarnedSticker[]>(),
  /** What each of these players has earned. */
  listStickers: takes(z.object({ playerIds: z.array(is.id).max(200) })).gives<
    Record<string, StickerId[]>
  >(),
}
