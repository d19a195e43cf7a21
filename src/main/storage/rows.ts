import type { Game, RowProblem } from '@shared/game'
import { Refusal } from '@shared/result'
import * as is from '@shared/schemas'
import { explain, firstProblem } from '@shared/validation'
import { IllegalInput, replay, type Replay } from '../engine/fold'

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

const damaged = (): Unreadable => ({
  problem: 'damaged',
  refusal: new Refusal('damaged', 'That game is damaged, and cannot be opened.'),
})

/** SQLite's own checks pass a cut-off row, so each is checked on reading. */
export function readRow({ id, json }: GameRow): SavedGame | Unreadable {
  try {
    const parsed = is.game.safeParse(JSON.parse(json))
    if (parsed.success) {
      const game = parsed.data
      return game.id === id ? { game, replayed: replay(game) } : damaged()
    }
    const problem = firstProblem(is.game, JSON.parse(json))
    const [field] = problem.path
    if (field !== 'kind' && field !== 'rules') return damaged()
    const message = `This version of Mudlark does not understand that game, and has left it as it is: ${explain(problem, 'it')}`
    return { problem: 'not-understood', refusal: new Refusal('newer-data', message) }
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof IllegalInput) return damaged()
    const message = `A fault in Mudlark keeps that game from opening. The game is safe. (${String(error)})`
    return { problem: 'our-fault', refusal: new Refusal('internal', message) }
  }
}

/** The row's game, or the refusal that says why there is none. */
export function gameIn(row: GameRow | undefined): SavedGame {
  if (!row) throw new Refusal('not-found', 'That game is not in the history.')
  const read = readRow(row)
  if ('problem' in read) throw read.refusal
  return read
}
