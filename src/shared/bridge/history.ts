import * as z from 'zod'
import type { Luck } from '../model/frames'
import type { GameListing } from '../model/game'
import { SORTS, type GamePage, type HeadToHead, type ShelfGame } from '../model/history'
import type { Bests, PlayerRecord, Standing } from '../model/records'
import * as is from '../model/schemas'
import { aGame, aGroup, aPlayer, takes, type SavedAs } from './method'

const aTranscript = aGame.extend({ by: z.string().max(200).optional() })
const ofOneKind = aPlayer.extend({ kind: is.kind })

export const history = {
  listGames: takes(
    is.gameFilter.extend({
      sort: z.enum(SORTS).optional(),
      cursor: z.string().max(100).nullish(),
      limit: is.wholeNumber({ min: 1, max: 500 }).optional(),
    }),
  ).gives<GamePage>(),
  /** Its row of History, which costs no chances. */
  findGame: takes(aGame).gives<GameListing>(),
  /** The ids in the seats of the last hundred games, the latest first. Some may be deleted. */
  recentPlayers: takes(aGroup.partial()).gives<string[]>(),
  /** Whether a game began between each of these midnights and the next. */
  daysPlayed: takes(is.gameFilter.extend({ midnights: z.array(is.moment).max(32) })).gives<
    boolean[]
  >(),
  adjacentGames: takes(aGame).gives<{ newerId?: string; olderId?: string }>(),
  /** Changes only what is given. An empty note removes the note. */
  markGame: takes(
    aGame.extend({ starred: z.boolean().optional(), note: is.note.optional() }),
  ).gives(),

  /** Works out the recaps that are missing, the newest first. It reports after saving each batch. */
  fillRecaps: takes(z.object({ onlyBacklog: z.boolean().optional() })).gives(),
  shelf: takes(is.gameFilter).gives<ShelfGame[]>(),

  /** Whoever is not named is chosen by who has played most together. Null if there is no pair. */
  headToHead: takes(
    is.gameFilter.pick({ groupId: true, playerId: true, rivalId: true, from: true }),
  ).gives<HeadToHead | null>(),
  /** The luckiest first. */
  standings: takes(aGroup.partial().extend({ kind: is.kind.optional() })).gives<Standing[]>(),
  playerRecord: takes(ofOneKind).gives<PlayerRecord>(),
  personalBests: takes(ofOneKind).gives<Bests>(),

  luck: takes(aGame).gives<Luck>(),
  transcript: takes(aTranscript).gives<string>(),
  saveTranscript: takes(aTranscript).gives<SavedAs>(),
  /** Copies the picture that is at this point of the window. */
  copyPicture: takes(z.object({ x: z.int(), y: z.int() })).gives(),
}
