import type { EventOf, Kind, RulesOf, StateOf } from '@shared/games'
import { range } from '@shared/lists'
import type { Chances, Luck, Prompt, Stakes } from '@shared/model/frames'
import type { Input } from '@shared/model/game'

export interface Setup<K extends Kind> {
  rules: RulesOf[K]
  seats: number
}

/** One input, with the position before and after it. */
export interface Step<K extends Kind> {
  before: StateOf[K]
  input: Input<K>
  after: StateOf[K]
}

/** A game's rules, as pure functions. `apply` is only ever given an input that fits the prompt. */
export interface Rulebook<K extends Kind> {
  start(setup: Setup<K>): StateOf[K]
  /** Null once the game is over. */
  prompt(setup: Setup<K>, state: StateOf[K]): Prompt | null
  apply(setup: Setup<K>, state: StateOf[K], input: Input<K>): StateOf[K]
  describe(setup: Setup<K>, step: Step<K>): EventOf[K]
  scores(setup: Setup<K>, state: StateOf[K]): number[]
  /** Who would win if the game ended here. */
  winners(setup: Setup<K>, state: StateOf[K]): number[]
}

/** A game's inputs, played through its rules. */
export interface Replay<K extends Kind = Kind> {
  kind: K
  rulebook: Rulebook<K>
  setup: Setup<K>
  steps: Step<K>[]
  state: StateOf[K]
}

/** How likely things are in a game. */
export interface Odds<K extends Kind> {
  chances(setup: Setup<K>, state: StateOf[K]): Chances
  /** Asked for every frame but a game's last, so it must not call a solver. */
  stakes(setup: Setup<K>, state: StateOf[K], prompt: Prompt): Stakes<K>
  rarity(setup: Setup<K>, event: EventOf[K]): number | null
  luck(setup: Setup<K>, end: StateOf[K]): Luck
  /** Builds in short steps the tables that this position needs, for a game where they can be slow. */
  tableSteps?(setup: Setup<K>, state: StateOf[K]): Iterator<void>
}

/** What a transcript is written from. */
export interface Script<K extends Kind> {
  names: string[]
  by: string
  steps: Step<K>[]
}

export function highestSeats(scores: number[]): number[] {
  const top = Math.max(...scores)
  return range(scores.length).filter((seat) => scores[seat] === top)
}
