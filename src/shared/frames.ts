import type { Game, Guess } from './game'
import type { Kind } from './rules'

/** What the game is waiting for. `turn` counts everyone's turns, and `round` each seat's, from 0. */
export type Prompt = { seat: number; turn: number; round: number } & (
  { type: 'throw'; dice: number } | { type: 'guess' }
)

export interface Chances {
  /** By seat, the chance of winning alone. Exactly 0 or 1 only when that is certain. */
  win: number[]
  draw: number
}

export interface MudState {
  /** The scores of finished turns, in playing order. */
  card: number[]
  free: number
  /** The running turn's score. */
  points: number
}

export interface MudEvent {
  type: 'throw'
  seat: number
  turn: number
  faces: number[]
  /** By die, whether it stuck. */
  stuck: boolean[]
  points: number
  turnScore: number
  endsTurn: boolean
}

export interface RaceChance {
  roll: number
  ifRight: number
  ifWrong: number
  guess: Guess | null
}

export interface RaceState {
  spaces: number[]
  turn: number
  chance: RaceChance | null
  /** The first seat to have reached the end. */
  firstHome: number | null
}

export type RaceEvent = { seat: number; turn: number; roll: number; from: number } & (
  | { type: 'move'; to: number }
  | { type: 'chance'; ifRight: number; ifWrong: number }
  | { type: 'call'; guess: Guess }
  | { type: 'verdict'; guess: Guess; face: number; right: boolean; to: number }
)

export interface StateOf {
  mud: MudState
  race: RaceState
}

export interface EventOf {
  mud: MudEvent
  race: RaceEvent
}

/** The table before any input, or after one. */
export interface Frame<K extends Kind = Kind> {
  /** The number of inputs so far. */
  at: number
  scores: number[]
  winners: number[] | null
  chances: Chances
  prompt: Prompt | null
  /** What the last input did; null in the first frame. */
  event: EventOf[K] | null
  /** When the last input completed a feat (a Mud turn, a run home), the chance of doing as well. */
  rarity: number | null
  state: StateOf[K]
}

export interface OpenGame<K extends Kind = Kind> {
  game: Game<K>
  frames: Frame<K>[]
}

/** The scores of a finished game against all games of its rules and length. */
export interface Luck {
  /** The chance of each score. In the race, the last entry is everyone who is home. */
  distribution: number[]
  mean: number
  /** By seat, the share of games that score less. */
  beats: number[]
}
