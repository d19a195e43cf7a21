import * as z from 'zod'
import type { Luck } from '../model/frames'
import type { GameListing, GamePage } from '../model/game'
import * as is from '../model/schemas'
import { aGame, aGroup, takes, type SavedAs } from './method'

const aTranscript = aGame.extend({ by: z.string().max(200).optional() })

export const history = {
  listGames: takes(
    is.gameFilter.extend({
      cursor: z.string().max(100).nullish(),
      limit: is.wholeNumber({ min: 1, max: 500 }).optional(),
    }),
  ).gives<GamePage>(),
  /** Its row of History, which costs no chances. */
  findGame: takes(aGame).gives<GameListing>(),
  /** The ids in the seats of the last hundred games, the latest first. Some may be deleted. */
  recentPlayers: takes(aGroup.partial()).gives<string[]>(),
  luck: takes(aGame).gives<Luck>(),
  transcript: takes(aTranscript).gives<string>(),
  saveTranscript: takes(aTranscript).gives<SavedAs>(),
}
