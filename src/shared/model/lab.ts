import type { Guess, Variant } from '../games'
import type { Chances } from './frames'

/** How many trials the computer adds at a press. */
export const BATCHES = [1, 10, 1_000, 1_000_000] as const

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

/** One of the class's results. It has no player if it was typed, or thrown by a stand-in. */
export interface ClassResult {
  value: number
  isThrown: boolean
  playerId?: string
}

/** A result, with the dice that led to it. */
export interface Go {
  value: number
  beats: GoStep[]
  playerId?: string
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

type StepType = 'guess' | 'scores' | 'throws' | 'trials' | 'reveal'

export type ExperimentListing = Variant & {
  id: string
  savedAt: string
  results: number
  trials: number
}

export type ClassExperiment = Variant & {
  /** Null for a blank, which is not saved. */
  id: string | null
  groupId: string
  seed: number
  /** Null until one is chosen. */
  columnWidth: number | null
  /** The number of steps so far, which the next one must quote. */
  at: number
  lastStep: StepType | null
  guess: number | null
  results: ClassResult[]
  tally: Tally | null
  trials: number
  largestBatch: number
  /** The computer's last trial, if that was the last step and it came alone. */
  trial: Go | null
  /** From the least possible result to the highest that is at all usual. */
  usual: { low: number; high: number }
  /** Null until it has been revealed. */
  exact: Figures | null
}

/** Something typed that is no result, as it was typed. */
export interface RejectedScore {
  text: string
  problem: 'notNumber' | 'negative' | 'fraction' | 'comma' | 'tooBig' | 'impossible'
}

export const MAX_TRIALS = 1_000_000
export const MAX_SEED = 999_999_999
export interface ExactFigures extends Figures {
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
