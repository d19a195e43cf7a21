import type { Role } from '@shared/model/checker'
import type { Field, Line } from '../fields/line'
import type { Deviation, Game, Referee, Score, Turn } from '../judge/game'
import type { Column } from './columns'

/** What the legend may ask about: a number, a line that may give the result, or the whole output. */
export type Subject = Field | Line | 'players' | 'rolls'

export type AnswerTo = (subject: Subject) => string | undefined

/** Something that a column might be showing. */
export interface Meaning<T extends Turn, Rules> extends Pick<Score<T, Rules>, 'role' | 'expect'> {
  /** Only a score proves anything, and only a score can be at fault. */
  proves?: string[]
  /** Whether it is printed at moments when it could be this. */
  suits?: (column: Column) => boolean
  /** Whether its words allow it. The user's answer overrules them. */
  sounds?: (column: Column) => boolean
  /** Its words leave no doubt. */
  isNamed?: (column: Column) => boolean
  /** It would also excuse a mistake, so it holds only if no known mistake fits. */
  isWeak?: boolean
}

/** How the output of a program for one game is read. */
export interface Reader<T extends Turn, Rules> {
  referee: Referee<T, Rules>
  /** What a number can be. Each score among them is made of the one before. */
  roles: Role[]
  diceInRoll: (rules: Rules) => number
  /** The ways to read the turns, the likeliest first. */
  findTurns: (lines: Line[], rules: Rules, answerTo: AnswerTo) => Iterable<T[]>
  /** They are `lost` if something that the game depends on is not in the output. */
  certaintyOf: (game: Game<T>, rules: Rules) => 'sure' | 'unsure' | 'lost'
  /** Whether a column's words call it a score. */
  isScore: (column: Column) => boolean
  /** These are tried in order. */
  meanings: Record<string, Meaning<T, Rules>>
  /** What the exercise leaves open. */
  choices: Record<string, Deviation<T, Rules>>
  mistakes: Record<string, Deviation<T, Rules>>
  /** House rules worth trying on an output that breaks these. */
  otherRules: (lines: Line[], rules: Rules) => Rules[]
  /** Whether an output has what only this game prints. */
  isPlainlyIn: (texts: string[]) => boolean
}

export interface Setting<T extends Turn, Rules> {
  reader: Reader<T, Rules>
  rules: Rules
  answerTo: AnswerTo
}
