import * as z from 'zod'
import type { Game } from '@shared/game'
import { groupOf, type Activity } from '@shared/group'
import type { Bracket, Pair } from '@shared/knockout'
import { entrants, pair, place } from '@shared/knockoutRequests'
import { item } from '@shared/lists'
import * as is from '@shared/schemas'
import { bracketOf, matchCount, type Outcome } from '../engine/bracket'
import { resultOf } from '../engine/fold'
import { listActivities, saveActivity, timeAfter } from './activities'
import type { Database } from './database'
import { findRow } from './games'
import { readRow, type SavedGame } from './rows'

/** A game on paper has a result. One at the table has an id, and a result only once it is deleted. */
const decision = z
  .strictObject({
    /** In the order of the game's seats. */
    between: pair,
    gameId: is.id.optional(),
    result: place.or(z.literal('draw')).optional(),
  })
  .refine(({ between, result }) => typeof result !== 'number' || between.includes(result))

const body = is
  .withVariant({
    dice: is.diceSource,
    entrants,
    tosses: z.array(z.boolean()),
    decisions: z.array(decision),
  })
  .refine(({ entrants, tosses }) => tosses.length === matchCount(entrants.length))

export type Decision = z.output<typeof decision>
export type SavedKnockout = Omit<Activity, 'body'> & { body: z.output<typeof body> }

/** The latest first. A group has more than one only after an import. */
export function listKnockouts(db: Database, groupId?: string) {
  const all = listActivities(db, groupId, 'knockout')
  const readable = all.flatMap((activity): SavedKnockout[] => {
    const read = body.safeParse(activity.body)
    return read.success ? [{ ...activity, body: read.data }] : []
  })
  readable.sort((one, other) => Date.parse(other.savedAt) - Date.parse(one.savedAt))
  return { readable, hasUnreadable: readable.length < all.length }
}

export function saveDecisions(db: Database, knockout: SavedKnockout, decisions: Decision[]): void {
  const savedAt = timeAfter([knockout])
  saveActivity(db, { ...knockout, savedAt, body: { ...knockout.body, decisions } })
}

function resultBetween(between: Pair, { replayed }: SavedGame): Decision['result'] {
  const { winners } = resultOf(replayed)
  if (!winners) return undefined
  return winners.length === 1 ? between[item(winners, 0)] : 'draw'
}

function outcomeOf(db: Database, { between, gameId, result }: Decision): Outcome {
  const row = gameId === undefined ? undefined : findRow(db, gameId)
  const read = row && readRow(row)
  if (!read || 'problem' in read) return result ?? 'void'
  return resultBetween(between, read) ?? { openGameId: read.game.id }
}

export const bracketIn = (db: Database, { body }: SavedKnockout): Bracket =>
  bracketOf(
    body.entrants.length,
    body.tosses,
    body.decisions.map((decision) => ({ ...decision, outcome: outcomeOf(db, decision) })),
  )

export const knockoutWith = (db: Database, game: Game): SavedKnockout | undefined =>
  listKnockouts(db, groupOf(game)).readable.find(({ body }) =>
    body.decisions.some(({ gameId }) => gameId === game.id),
  )

/** For a game that is being deleted, so that tidying History does not undo a knockout. */
export function keepResult(db: Database, saved: SavedGame): void {
  const knockout = knockoutWith(db, saved.game)
  if (!knockout) return
  const decisions = knockout.body.decisions.map((decision) =>
    decision.gameId === saved.game.id
      ? { ...decision, result: resultBetween(decision.between, saved) }
      : decision,
  )
  saveDecisions(db, knockout, decisions)
}
