import type { Kind, Variant } from '../games'
import type { DiceSource } from './game'

export const ENTRANTS = { min: 3, max: 64 }

/** Two entrants, each known by their place in the draw. They can meet in only one match. */
export type Pair = [number, number]

export interface Match {
  /** Null until the match before is won. A bye has one side. */
  sides: (number | null)[]
  winner: number | null
  /** The side that starts, from 0. */
  starter: number
  /** The two in the order of play, once both are known. */
  order: Pair | null
  /** How many of its games at the table were drawn. */
  draws: number
  /** Its unfinished game at the table. */
  openGameId: string | null
}

export interface Bracket {
  rounds: Match[][]
  champion: number | null
  /** What undo would take back. `index` is its place among the decisions. */
  latest: { index: number; round: number; between: Pair } | null
}

export type Knockout = Variant &
  Bracket & {
    id: string
    dice: DiceSource
    /** Players' ids, as they were drawn. Some may be deleted, or merged into one. */
    entrants: string[]
  }

export interface KnockoutListing {
  id: string
  kind: Kind
  savedAt: string
  entrants: number
  championId: string | null
}

export const isBye = ({ sides }: Match): boolean => sides.length === 1
