import * as z from 'zod'
import { phrase } from '@shared/messages/phrase'
import type { Game, GameListing, RowProblem } from '@shared/model/game'
import { Refusal } from '@shared/model/result'
import * as is from '@shared/model/schemas'
import { explain, firstProblem } from '@shared/model/validation'
import { IllegalInput, replay, resultOf } from '../engine/replay'
import type { Replay } from '../engine/rulebook'

export interface GameRow {
  seq: number
  id: string
  json: string
}

export interface SavedGame {
  game: Game
  replayed: Replay
}

/** Why a row cannot be shown. The row itself is left as it is. */
export interface Unreadable {
  problem: RowProblem
  refusal: Refusal
}

/** What any version's game has. */
const anyVariant = z.object({ kind: z.string(), rules: z.object({}) })

const damaged = (): Unreadable => ({
  problem: 'damaged',
  refusal: new Refusal('damaged', phrase('refusal.gameDamaged')),
})

/** SQLite's own checks pass a cut-off row, so each is checked on reading. */
export function readRow({ id, json }: Omit<GameRow, 'seq'>): SavedGame | Unreadable {
  try {
    const parsed = is.game.safeParse(JSON.parse(json))
    if (parsed.success) {
      const game = parsed.data
      return game.id === id ? { game, replayed: replay(game) } : damaged()
    }
    const problem = firstProblem(is.game, JSON.parse(json))
    const [field] = problem.path
    const isVariant = field === 'kind' || field === 'rules'
    if (!isVariant || !anyVariant.safeParse(JSON.parse(json)).success) return damaged()
    const reason = phrase('refusal.gameNotUnderstood', { problem: explain(problem, 'it') })
    return { problem: 'not-understood', refusal: new Refusal('newer-data', reason) }
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof IllegalInput) return damaged()
    const reason = phrase('refusal.gameMetFault', { fault: String(error) })
    return { problem: 'our-fault', refusal: new Refusal('internal', reason) }
  }
}

/** The row's game, or the refusal that says why there is none. */
export function gameIn(row: GameRow | undefined): SavedGame {
  if (!row) throw new Refusal('not-found', phrase('refusal.noGame'))
  const read = readRow(row)
  if ('problem' in read) throw read.refusal
  return read
}

export function listingOf({ game, replayed }: SavedGame): GameListing {
  const listing: Partial<Game> = { ...game }
  delete listing.inputs
  return { ...(listing as Game), ...resultOf(replayed) }
}
