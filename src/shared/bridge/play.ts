import * as z from 'zod'
import type { Frame, OpenGame } from '../model/frames'
import type { GameListing } from '../model/game'
import * as is from '../model/schemas'
import type { Ending } from '../model/stickers'
import { aGame, aGroup, takes } from './method'

/** `at` is the number of inputs that the caller has seen, so a doubled request cannot act twice. */
const aPosition = aGame.extend({ at: z.int() })

export const play = {
  startGame: takes(
    is.withVariant({
      seats: is.lineUp,
      dice: is.diceSource,
      /** The seat that goes first, from 0. A refusal still numbers the seats as they were given. */
      starter: z.int().min(0).optional(),
      randomStarter: z.boolean().optional(),
    }),
  ).gives<OpenGame>(),
  /** A short scripted turn for two, which shows the rules. It is saved nowhere. */
  demonstration: takes(is.variant).gives<Frame[]>(),
  /** The frames of a game that was played elsewhere. It is saved nowhere. */
  framesFor: takes(is.withVariant({ seats: is.seats, inputs: is.inputs })).gives<Frame[]>(),
  openGame: takes(aGame).gives<OpenGame>(),
  play: takes(
    aPosition.extend({
      move: is.move,
      /** The page will ask a sum about this move. It stays open until `closeSum` or the next change. */
      opensSum: z.boolean().optional(),
    }),
  ).gives<Frame>(),
  closeSum: takes(aGame).gives(),
  undo: takes(aPosition).gives<Frame>(),
  ending: takes(aGame).gives<Ending>(),
  /** The unfinished game that was started or moved in last. */
  lastPlayed: takes(aGroup.partial()).gives<GameListing | null>(),
  /** What a group's meadow grows with. */
  gamesFinished: takes(aGroup).gives<number>(),
}
