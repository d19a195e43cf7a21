import type * as z from 'zod'
import type { Hat } from '../model/player'

export interface Limits {
  min: number
  max: number
}

/** What every event says. `turn` counts everyone's turns, and `round` each seat's, from 0. */
export interface TurnPosition {
  seat: number
  turn: number
  round: number
}

interface GameTypes {
  rules: object
  state: object
  event: TurnPosition
  /** What a player may need from their turn. */
  need: object
  /** What a player may be asked to guess. */
  guess: string
  /** Stored, and unique among all games. */
  sticker: string
}

/** A game is handed the parts of its schema, because importing them would put zod in the page. */
interface SchemaParts {
  z: Pick<typeof z, 'strictObject' | 'enum'>
  wholeNumber: (limits: Limits) => z.ZodType<number>
  /** Different faces, in ascending order. */
  someFaces: (limits: Limits) => z.ZodType<number[]>
  /** Checks that an object has one of two fields, and not both. */
  exactlyOne: (one: string, other: string) => z.core.$ZodCheck<Record<string, unknown>>
}

/** What both processes know of a game. */
export interface Definition<Types extends GameTypes> {
  /** For CSV, whose cells are a format and stay English. */
  englishTitle: string
  classic: Types['rules']
  rulesSchema: (parts: SchemaParts) => z.ZodType<Types['rules']>
  /** Whether a turn has a score, so that one can be a game's best. */
  scoresTurns: boolean
  guesses: Types['guess'][]
  /** In the book's order, each with the hat that it unlocks. */
  stickers: Record<Types['sticker'], Hat | null>
  /** A computer's guess, given a die to leave it to. */
  chooseGuess?: (face: number) => Types['guess']
}
