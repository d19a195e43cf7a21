import type { Difference, LogicReport } from './check'
import type { Chances } from './frames'
import type { Measure, Variant } from './games'

export const MAX_TRIALS = 1_000_000
export const MAX_SEED = 999_999_999
export const MAX_PASTE_BYTES = 1_000_000

export type Experiment = Variant & { seats: number; measure: Measure }

export interface Outcome {
  /** The share of each value, from 0. */
  shares: number[]
  mean: number
  median: number
  chances: Chances
}

export interface Simulation extends Outcome {
  seed: number
  /** Trials so far, which is fewer than were asked for if the run was stopped. */
  trials: number
  counts: number[]
}

export interface ProgramCheck {
  /** What was pasted: the faces and calls alone, or a program's whole output. */
  source: 'inputs' | 'output'
  transcript: string
  finished: boolean
  difference: Difference | null
  /** Null for faces and calls alone. */
  logic: LogicReport | null
}
