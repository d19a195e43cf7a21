import { variantOf, type Guess, type Kind, type Variant } from '../games'
import type { Chances } from './frames'

export const QUESTIONS = ['average', 'moreDice', 'changeRule', 'goingFirst'] as const
export type Question = (typeof QUESTIONS)[number]

/** What an experiment asks. A question that compares two sets of rules has the second in `other`. */
export type Plan<K extends Kind = Kind> = Variant<K> & { question: Question; other?: Variant<K> }

export const planOf = ({ question, other, ...variant }: Plan): Plan => ({
  ...variantOf(variant),
  question,
  ...(other && { other }),
})

/** The rules of each side. */
export const sidesOf = (plan: Plan): Variant[] =>
  plan.other ? [variantOf(plan), plan.other] : [variantOf(plan)]

/** The class votes between two things, and does not guess an average. */
export const isComparison = ({ question }: Pick<Plan, 'question'>) => question !== 'average'

/** Pupils play each other, and a result is the winner's seat or `DRAW`. Otherwise each plays alone. */
export const isInPairs = ({ question }: Pick<Plan, 'question'>) => question === 'goingFirst'

/** A result in pairs, and the guess that neither of two is ahead. */
export const DRAW = 2

/** The chance of each result in pairs. A draw is left out where there can be none. */
export const sharesInPairs = ({ win, draw }: Chances): number[] => (draw > 0 ? [...win, draw] : win)

/** Each game has its own lesson on the average. */
export type Lesson = Kind | Exclude<Question, 'average'>

export const lessonOf = ({ kind, question }: Pick<Plan, 'kind' | 'question'>): Lesson =>
  question === 'average' ? kind : question

export const LARGEST_BATCH = 1_000_000

/** How many trials the computer adds at a press. */
export const BATCHES = [1, 10, 1_000, LARGEST_BATCH] as const

export const COLUMN_WIDTHS = [1, 2, 5, 10, 20] as const

export const EXPERIMENT_LIMITS = {
  /** A result, or a guess at one. */
  value: { min: 0, max: 9_999 },
  results: 1_000,
  trials: 10_000_000,
  /** As many as can be told apart from the back of the room. */
  atOnce: 40,
}

/** What an audience sees at one time: a throw, or a turn of a few dice. */
export interface GoStep {
  faces: number[]
  /** The positions of the dice that stuck. */
  stuck: number[]
  call?: Guess
  gain: number
  score: number
}

/** A pupil in a roll. One with no player is a stand-in, whose animal follows from the `place`. */
export interface Thrower {
  playerId?: string
  place: number
}

/** One of the class's results. It has no thrower if it was typed, or is a draw. */
export interface ClassResult extends Partial<Thrower> {
  /** Counts every result that was added, so it stays the same when another is removed. */
  index: number
  side: number
  value: number
}

/** A result, with the dice that led to it. In pairs, `side` is the seat. */
export interface Go {
  side: number
  value: number
  beats: GoStep[]
}

export interface Figures {
  /** The share of each value, from 0. */
  shares: number[]
  mean: number
  median: number
}

export interface Tally extends Figures {
  total: number
  /** How often each value came up, from 0. */
  counts: number[]
}

type StepType = 'guess' | 'scores' | 'throws' | 'correct' | 'trials' | 'reveal'

export type ExperimentListing = Plan & {
  id: string
  savedAt: string
  results: number
  trials: number
}

export type ClassExperiment = Plan & {
  /** Null for a blank, which is not saved. */
  id: string | null
  groupId: string
  seed: number
  /** Null until one is chosen. */
  columnWidth: number | null
  /** The number of steps so far, which the next one must quote. */
  at: number
  lastStep: StepType | null
  canRedo: boolean
  /** A number for the average. Otherwise it is the side or seat that will be ahead, or `DRAW`. */
  guess: number | null
  results: ClassResult[]
  /** By side, null while it has no result. */
  tallies: (Tally | null)[]
  /** On each side. */
  trials: number
  largestBatch: number
  /** The goes of the computer's last trial, if that was the last step and it came alone. */
  trial: Go[] | null
  /** From the least possible result to the highest that is at all usual. */
  usual: { low: number; high: number }
  /** By side. Null until it has been revealed. */
  exact: Figures[] | null
}

/** Something typed that is no result, as it was typed. */
export interface RejectedScore {
  text: string
  problem: 'notNumber' | 'negative' | 'fraction' | 'comma' | 'tooBig' | 'impossible'
}

export const MAX_SEED = 999_999_999

/** For one go alone. */
export interface ExactFigures extends Figures {
  /** In a whole game for two. */
  chances: Chances
}

export interface DiceCheck {
  /** By face, from 1. */
  counts: number[]
  total: number
  /** Fair dice keep all six counts in here about 19 times in 20. */
  band: { low: number; high: number }
  chiSquare: number
  /** How often fair dice are at least this uneven. */
  chance: number
  verdict: 'too-few' | 'fair' | 'uneven' | 'very-uneven'
}
