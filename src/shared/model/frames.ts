import type { EventOf, Kind, NeedOf, StateOf } from '../games'
import type { TurnPosition } from '../games/definition'
import type { Game, Input } from './game'

/** What the game is waiting for. */
export type Prompt = TurnPosition & ({ type: 'throw'; dice: number } | { type: 'guess' })

export interface Chances {
  /** By seat, the chance of winning alone. Exactly 0 or 1 only when that is certain. */
  win: number[]
  draw: number
}

/** What hangs on the turn that is being played. */
export interface Stakes<K extends Kind = Kind> {
  /** The game is sure to end with this round. */
  isLastRound: boolean
  /** What the prompted seat needs, when it matters. */
  need: NeedOf[K] | null
}

export interface Story<K extends Kind = Kind> extends Stakes<K> {
  /** The seat that would win alone if the game ended here. */
  leader: number | null
  /** The last input made its seat the leader, after the first round. */
  tookLead: boolean
}

/** The table before any input, or after one. */
export interface Frame<K extends Kind = Kind> {
  /** The number of inputs so far. */
  at: number
  scores: number[]
  winners: number[] | null
  chances: Chances
  prompt: Prompt | null
  /** The last input, and what it did. Both are null in the first frame. */
  input: Input | null
  event: EventOf[K] | null
  /** When the last input completed a feat, such as a turn, the chance of doing as well. */
  rarity: number | null
  story: Story<K>
  state: StateOf[K]
}

export interface OpenGame<K extends Kind = Kind> {
  game: Game<K>
  frames: Frame<K>[]
  /** The sum about the last input has not been answered. */
  hasOpenSum?: boolean
  /** The knockout that it is a match of. */
  knockoutId?: string
}

/** The scores of a finished game against all games of its rules and length. */
export interface Luck {
  /** The chance of each score. The last entry may stand for all that are higher. */
  distribution: number[]
  mean: number
  /** By seat, the share of games that score less. */
  betterThan: number[]
  /** In a game to a goal, the chance of needing each number of turns to finish. */
  turnsToFinish?: number[]
  /** The turns that each seat took to finish, or null if it never did. */
  turnsTaken?: (number | null)[]
}
