import * as z from 'zod'
import type { Knockout, KnockoutListing } from '../model/knockout'
import * as is from '../model/schemas'
import { aGroup, takes } from './method'

const aKnockout = z.object({ knockoutId: is.id })

export const knockout = {
  /** The one that the group changed last, unless another is named. */
  openKnockout: takes(aGroup.extend(aKnockout.shape).partial()).gives<{
    knockout: Knockout | null
    /** Those of the group that this version cannot read, and leaves as they are. */
    unreadableIds: string[]
  }>(),
  /** The last changed first. */
  listKnockouts: takes(aGroup).gives<KnockoutListing[]>(),
  /** The group's earlier knockouts are kept. */
  startKnockout: takes(
    is.withVariant({ groupId: is.id.optional(), entrants: is.entrants, dice: is.diceSource }),
  ).gives<Knockout>(),
  /** The result of a game on paper. It overrules any game at the table. */
  settleMatch: takes(aKnockout.extend({ winner: is.place, loser: is.place })).gives<Knockout>(),
  /** Gives the id of the match's unfinished game, which is started if it has none. */
  playMatch: takes(aKnockout.extend({ between: is.pair })).gives<string>(),
  /** `index` must be that of the bracket's `latest`. */
  undoDecision: takes(aKnockout.extend({ index: z.int() })).gives<Knockout>(),
}
