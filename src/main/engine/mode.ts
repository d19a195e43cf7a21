import type { Beat } from '@shared/experiment'
import type { Chances, Luck, Prompt, Stakes } from '@shared/frames'
import type { EventOf, Kind, Measure, RulesOf, StateOf, StickerId } from '@shared/games'
import type { Input } from '@shared/game'
import { range } from '@shared/lists'
import type { Phrase } from '@shared/messages/phrase'
import type { Distribution } from './distribution'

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

/** What a seat's finished game offers to the record books. */
export interface Feats {
  turn: number | null
  game: number | null
}

/** A game just after one input, as the seat that made it has lived it. */
export interface Moment<K extends Kind> {
  /** The number of inputs so far. */
  at: number
  rules: RulesOf[K]
  event: EventOf[K]
  scores: number[]
  /** If the seat now leads alone, the most that it has trailed by between rounds. Otherwise 0. */
  comeback: number
  /** The same seat's moment before this one. */
  previous: Moment<K> | undefined
}

/** Something true and kind to say about a seat's game. */
export interface Highlight {
  phrase: Phrase
  /** About 1 for something worth a sticker, and 0 for what did not happen. */
  merit: number
}

export interface Script<K extends Kind> {
  names: string[]
  by: string
  steps: Step<K>[]
}

/** Plays a whole game with the simulation's dice. */
export type PlayOut<K extends Kind> = (setup: Setup<K>) => StateOf[K]

/** How the Lab finds one measure, exactly and by trial. */
export interface Measurement<K extends Kind> {
  exact: (setup: Setup<K>) => Distribution
  ofTrial: (end: StateOf[K], setup: Setup<K>, playOut: PlayOut<K>) => number
}

/** What one pupil plays alone in the class's experiment. */
export interface Solo<K extends Kind> {
  /** Undefined until the go is over. */
  result(state: StateOf[K]): number | undefined
  exact(rules: RulesOf[K]): Distribution
  /** Whether each result from 0 can happen at all, however unlikely it is. */
  possibleUpTo(rules: RulesOf[K], most: number): boolean[]
  beats(events: EventOf[K][]): Beat[]
}

/** Where a program's console output gives away its players and its inputs. */
export interface Clues {
  /** The first of these that finds anyone names the players. A name is bounded, as every turn repeats it. */
  names: RegExp[]
  faces: RegExp
  /** The words of a call. Each is known by its first letter. */
  call?: { asked: RegExp; answered: RegExp }
  /** The start of a line, without its spaces, whose end is the student's own. */
  banner?: RegExp
}

/** A game, as pure functions. `apply` is only ever given an input that fits the prompt. */
export interface Mode<K extends Kind> {
  start(setup: Setup<K>): StateOf[K]
  /** Null once the game is over. */
  prompt(setup: Setup<K>, state: StateOf[K]): Prompt | null
  apply(setup: Setup<K>, state: StateOf[K], input: Input<K>): StateOf[K]
  describe(setup: Setup<K>, step: Step<K>): EventOf[K]
  scores(setup: Setup<K>, state: StateOf[K]): number[]
  /** Who would win if the game ended here. */
  winners(setup: Setup<K>, state: StateOf[K]): number[]
  /** Asked for every frame but a game's last, so it must not call a solver. */
  stakes(setup: Setup<K>, state: StateOf[K], prompt: Prompt): Stakes<K>
  feats(setup: Setup<K>, end: StateOf[K], seat: number): Feats
  /** Whether a better `Feats.game` is a higher or a lower one. */
  bestGame: 'highest' | 'lowest'
  /** Whether a moment earns each sticker. */
  stickers: Record<StickerId<K>, (moment: Moment<K>) => boolean>
  /** Given all of one seat's moments in a finished game. At least one has merit. */
  highlights(moments: Moment<K>[]): Highlight[]
  chances(setup: Setup<K>, state: StateOf[K]): Chances
  /** Builds in short steps the tables that this position needs, for a game where they can be slow. */
  groundwork?(setup: Setup<K>, state: StateOf[K]): Iterator<void>
  rarity(setup: Setup<K>, event: EventOf[K]): number | null
  luck(setup: Setup<K>, end: StateOf[K]): Luck
  transcript(setup: Setup<K>, script: Script<K>): string[]
  clues: Clues
  measurements: Record<Measure<K>, Measurement<K>>
  solo: Solo<K>
  /** Inputs for two seats that show every rule in a few throws. */
  demonstration(rules: RulesOf[K]): Input<K>[]
}

export function highestSeats(scores: number[]): number[] {
  const top = Math.max(...scores)
  return range(scores.length).filter((seat) => scores[seat] === top)
}
