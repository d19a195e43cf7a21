import * as z from 'zod'
import { item } from '@shared/lists'
import type { Activity } from '@shared/model/group'
import type { Bracket, Pair } from '@shared/model/knockout'
import * as is from '@shared/model/schemas'
import { resultOf } from '../../engine/replay'
import {
  activityRows,
  listActivityRows,
  readActivity,
  saveActivity,
  saveActivityRow,
} from '../../storage/activities'
import type { Database } from '../../storage/database'
import { findRow } from '../../storage/games'
import { readRow, type SavedGame } from '../../storage/rows'
import { bracketOf, matchCount, type MatchResult } from './bracket'

/** A game on paper has a result. One at the table has an id, and a result only once it is deleted. */
const decision = z
  .strictObject({
    /** In the order of the game's seats. */
    between: is.pair,
    gameId: is.id.optional(),
    result: is.place.or(z.literal('draw')).optional(),
  })
  .refine(({ between, result }) => typeof result !== 'number' || between.includes(result))

const body = is
  .withVariant({
    dice: is.diceSource,
    entrants: is.entrants,
    tosses: z.array(z.boolean()),
    decisions: z.array(decision),
  })
  .refine(({ entrants, tosses }) => tosses.length === matchCount(entrants.length))
  .refine(({ entrants, decisions }) =>
    decisions.every(
      ({ between: [one, other] }) => one !== other && Math.max(one, other) < entrants.length,
    ),
  )

export type Decision = z.output<typeof decision>
export type SavedKnockout = Omit<Activity, 'body'> & { body: z.output<typeof body> }

/** Undefined for one that is damaged or from a later version, which is left as it is. */
export function readKnockout(activity: Activity | undefined): SavedKnockout | undefined {
  if (activity?.kind !== 'knockout') return undefined
  const read = body.safeParse(activity.body)
  return read.success ? { ...activity, body: read.data } : undefined
}

/** The last changed first. */
export function listKnockouts(db: Database, groupId: string) {
  const rows = listActivityRows(db, groupId, 'knockout')
  const all = rows.map((row) => readKnockout(readActivity(row)))
  return {
    readable: all.filter((knockout) => knockout !== undefined),
    unreadableIds: rows.flatMap(({ id }, index) => (all[index] ? [] : id)),
  }
}

export function saveDecisions(db: Database, knockout: SavedKnockout, decisions: Decision[]): void {
  const savedAt = new Date().toISOString()
  saveActivity(db, { ...knockout, savedAt, body: { ...knockout.body, decisions } })
}

function resultBetween(between: Pair, { replayed }: SavedGame): Decision['result'] {
  const { winners } = resultOf(replayed)
  if (!winners) return undefined
  return winners.length === 1 ? between[item(winners, 0)] : 'draw'
}

function outcomeOf(db: Database, { between, gameId, result }: Decision): MatchResult {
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

/** The knockout that a game is a match of, which may be in the bin. */
export function knockoutWith(db: Database, gameId: string) {
  const mention = `"gameId":${JSON.stringify(gameId)}`
  const [row] = activityRows(db, `kind = 'knockout' AND instr(json, ?)`, mention)
  const knockout = row && readKnockout(readActivity(row))
  return knockout && { row, knockout }
}

/** For a game that is being deleted, so that tidying History does not undo a knockout. */
export function keepResult(db: Database, saved: SavedGame): void {
  const found = knockoutWith(db, saved.game.id)
  if (!found) return
  const { row, knockout } = found
  const decisions = knockout.body.decisions.map((decision) =>
    decision.gameId === saved.game.id
      ? { ...decision, result: resultBetween(decision.between, saved) }
      : decision,
  )
  const json = JSON.stringify({ ...knockout, body: { ...knockout.body, decisions } })
  saveActivityRow(db, { ...row, json })
}
