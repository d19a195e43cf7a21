import * as z from 'zod'
import { ENTRANTS, type Knockout, type KnockoutListing } from './knockout'
import { phrase } from './messages/phrase'
import * as is from './schemas'
import { because } from './validation'

export const entrants = z
  .array(is.id)
  .refine(
    ({ length }) => length >= ENTRANTS.min && length <= ENTRANTS.max,
    because(phrase('knockout.entrantCount', ENTRANTS)),
  )
  .refine((ids) => new Set(ids).size === ids.length, because(phrase('knockout.entrantTwice')))

export const place = is.wholeNumber({ min: 0, max: ENTRANTS.max - 1 })
export const pair = z.tuple([place, place])

const aKnockout = z.object({ knockoutId: is.id })

export const knockoutRequests = {
  /** The one that the group changed last, unless another is named. */
  openKnockout: z.object({ groupId: is.id.optional(), knockoutId: is.id.optional() }),
  listKnockouts: z.object({ groupId: is.id }),
  /** The group's earlier knockouts are kept. */
  startKnockout: is.withVariant({ groupId: is.id.optional(), entrants, dice: is.diceSource }),
  /** The result of a game on paper. It overrules any game at the table. */
  settleMatch: aKnockout.extend({ winner: place, loser: place }),
  playMatch: aKnockout.extend({ between: pair }),
  /** `index` must be that of the bracket's `latest`. */
  undoDecision: aKnockout.extend({ index: z.int() }),
}

export interface KnockoutReplies {
  /** `unreadableIds` are the group's that this version cannot read, and leaves as they are. */
  openKnockout: { knockout: Knockout | null; unreadableIds: string[] }
  /** The last changed first. */
  listKnockouts: KnockoutListing[]
  startKnockout: Knockout
  settleMatch: Knockout
  /** The id of the match's unfinished game, which is started if it has none. */
  playMatch: string
  undoDecision: Knockout
}
