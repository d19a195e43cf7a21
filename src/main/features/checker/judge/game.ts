// What the judge is given: games as the legend has read them, and what their numbers stand for.
import { item } from '@shared/lists'
import type { Phrase } from '@shared/messages/phrase'
import type { Finding, Role } from '@shared/model/checker'
import type { Field, Line } from '../fields/line'

export interface Roll {
  /** There are several where each die has a line of its own. */
  fields: Field[]
  line: Line
  faces: number[]
}

export interface Turn {
  rolls: Roll[]
}

type Seated<T> = T & { seat: number; heading: Line }

/** What a line says of a game's result. A draw has no winners. */
export interface Claim {
  line: Line
  winners: string[]
}

export interface Game<T extends Turn = Turn> {
  /** In playing order. One nameless seat if nobody is named. */
  seats: string[]
  turns: Seated<T>[]
  lines: Line[]
  claims: Claim[]
  /** It is known that nothing of its output is missing. */
  isWhole?: boolean
  /** The line that shows that the program took the game to be over. */
  ending?: Line
  /** The line on which the user gave up. */
  quit?: Line
  /** The line that shows that the program took this turn to be over. */
  endOfTurn: (index: number) => Line | undefined
}

/** A game just after a roll, or about to start. */
export interface Moment<T extends Turn = Turn, Rules = unknown> {
  /** Its place among the moments of all the games. */
  index: number
  game: Game<T>
  rules: Rules
  turn?: Seated<T>
  roll?: T['rolls'][number]
  /** From 1: the turn in its game, and the roll in its turn. */
  turnNumber: number
  rollNumber: number
  seat: number
  /** Who rolls next. */
  next: number
  endsTurn: boolean
  endsGame: boolean
  gain: number
  /** The total that this turn started from. */
  banked: number
  /** By seat, the score of its latest turn, and its total with that turn. A race's are spaces. */
  turnScores: number[]
  totals: number[]
}

/** A number as it was printed at one moment. */
export interface Sighting {
  field: Field
  /** By the rules. Its `index` finds the same moment in another replay. */
  when: Moment
  /** The seat that its line gives it to. */
  owner?: number
}

/** Numbers that surely have one role, and the value that each should have. */
export interface Score<T extends Turn, Rules> {
  role: Role
  sightings: Sighting[]
  expect: (moment: Moment<T, Rules>, seat: number, field: Field) => number | number[] | undefined
  /** The rules that it shows to be kept, if it is right. */
  proves: string[]
}

/** How the numbers follow from the dice. A program's own may differ from the rules'. */
export interface Arithmetic<T extends Turn, Rules> {
  gain: (turn: T, rollIndex: number, rules: Rules) => number
  startOfTurn: (before: Moment<T, Rules>, seat: number) => number
  afterRoll: (turnScore: number, gain: number, roll: T['rolls'][number]) => number
  total: (banked: number, turnScore: number, seat: number) => number
  lowest: number
  highest: (rules: Rules) => number
}

/** A way in which a program's arithmetic is known to differ: a mistake, or an allowed choice. */
export interface Deviation<T extends Turn, Rules> extends Omit<Finding<Phrase>, 'line'> {
  changes: Partial<Arithmetic<T, Rules>>
}

export interface Reading<T extends Turn, Rules> {
  games: Game<T>[]
  scores: Score<T, Rules>[]
  choices: Deviation<T, Rules>[]
  /** The known mistake that explains the wrong scores, if one does. */
  mistake?: Deviation<T, Rules>
  /** No other mistake explains them as well, so the student can be told of it. */
  isCauseSure?: boolean
}

/** One thing that the judge has noticed. A rule is `seen` if it was put to the test. */
export type Note =
  ({ type: 'fault' | 'remark' | 'doubt' } & Finding<Phrase>) | { type: 'seen'; code: string }

export const note = (
  type: 'fault' | 'remark' | 'doubt',
  line: Line | undefined,
  code: string,
  message: Phrase,
): Note => ({ type, line: line?.number ?? null, code, message })

export const seen = (...codes: string[]): Note[] => codes.map((code) => ({ type: 'seen', code }))

/** When a game ends: after so many rounds, or with the round in which someone reaches a goal. */
interface Length {
  code: string
  rounds?: number
  goal?: number
  /** The exercise lets it end as soon as the goal is reached. */
  mayEndAtGoal: boolean
  /** A program for one turn is a whole program. */
  mayBeOneTurn: boolean
  goesOn: Phrase
  endsSoon: Phrase
}

/** One game's rules, as the judge applies them. */
export interface Referee<T extends Turn, Rules> {
  /** Each gets a tick or a cross, and is the code of its faults. */
  rules: { code: string; name: Phrase }[]
  arithmetic: Arithmetic<T, Rules>
  length: (rules: Rules) => Length
  /** Holds the rolls of a game to the rules. `moments` are its own, from before the first roll. */
  checkTurns: (moments: Moment<T, Rules>[]) => Iterable<Note>
  winners: (moments: Moment<T, Rules>[]) => number[]
  /** Says that a number is wrong. */
  misprint: (
    role: Role,
    moment: Moment<T, Rules>,
    numbers: { seat: number; value: number; due: number },
  ) => Omit<Finding<Phrase>, 'line'>
}

export const firstLine = ({ rolls }: Turn): Line => item(item(rolls, 0).fields, 0).line
export const lastLine = ({ rolls }: Turn): Line => item(rolls, -1).line
