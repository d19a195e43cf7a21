import type { Chances, EventOf, Luck, Prompt, StateOf } from '@shared/frames'
import type { Input } from '@shared/game'
import { range } from '@shared/lists'
import type { Kind, RulesOf } from '@shared/rules'

export interface Setup<K extends Kind> {
  rules: RulesOf[K]
  seats: number
}

/** One input, with the position before and after it. */
export interface Step<K extends Kind> {
  before: StateOf[K]
  input: Input
  after: StateOf[K]
}

/** What a seat's finished game offers to the record books. */
export interface Feats {
  turn: number | null
  game: number | null
}

export interface Script<K extends Kind> {
  names: string[]
  by: string
  steps: Step<K>[]
}

/** A game, as pure functions. `apply` is only ever given an input that fits the prompt. */
export interface Mode<K extends Kind> {
  start(setup: Setup<K>): StateOf[K]
  /** Null once the game is over. */
  prompt(setup: Setup<K>, state: StateOf[K]): Prompt | null
  apply(setup: Setup<K>, state: StateOf[K], input: Input): StateOf[K]
  describe(setup: Setup<K>, step: Step<K>): EventOf[K]
  scores(setup: Setup<K>, state: StateOf[K]): number[]
  winners(setup: Setup<K>, end: StateOf[K]): number[]
  feats(setup: Setup<K>, end: StateOf[K], seat: number): Feats
  /** Whether a better `Feats.game` is a higher or a lower one. */
  bestGame: 'highest' | 'lowest'
  chances(setup: Setup<K>, state: StateOf[K]): Chances
  rarity(setup: Setup<K>, event: EventOf[K]): number | null
  luck(setup: Setup<K>, end: StateOf[K]): Luck
  transcript(setup: Setup<K>, script: Script<K>): string[]
}

export const facesOf = (input: Input): number[] => ('faces' in input ? input.faces : [])

export function highestSeats(scores: number[]): number[] {
  const top = Math.max(...scores)
  return range(scores.length).filter((seat) => scores[seat] === top)
}
