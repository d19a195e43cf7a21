import type { Variant } from '../games'
import type { Input } from './game'

/** The most that one folder, or one drop, may hold. A file is held to the limit of a paste. */
export const BATCH_LIMITS = { files: 5000, bytes: 50_000_000, entries: 50_000 }

export type Verdict = 'right' | 'wrong' | 'unclear'

/** `Words` is a phrase in main, and a string once it has been put into words. */
export interface Finding<Words = string> {
  line: number | null
  /** A fault's is the rule that it breaks. */
  code: string
  message: Words
}

export interface RuleCheck<Words = string> {
  code: string
  name: Words
  result: 'kept' | 'broken' | 'unseen'
}

/** Something that a right program must handle, and that this output never met. */
export interface UntriedCase<Words = string> {
  code: string
  message: Words
  /** A whole game that meets it. */
  inputs: Input[]
  /** Lines for the top of a Python program, which make it throw that game's dice. */
  python: string
}

/** Whether a program's output keeps to the rules, whatever its wording. */
export interface LogicReport<Words = string> {
  verdict: Verdict
  /** The earliest first, and each rule once. */
  faults: Finding<Words>[]
  /** What could not be understood, and what to print instead. */
  doubts: Finding<Words>[]
  checks: RuleCheck<Words>[]
  /** What was understood from each line that said anything. */
  read: { line: number; notes: Words[] }[]
  players: string[]
  games: number
  /** Rules, or another game, that the output does keep to. */
  fits: Variant | null
  untried: UntriedCase<Words>[]
}

/** From `start` up to `end`, as `slice` counts. */
export interface Span {
  start: number
  end: number
}

/** The first line that is not the exercise's. Null on either side means that text has ended. */
export interface Difference {
  line: number
  found: string | null
  expected: string | null
}

/** Whether an output is the exercise's, word for word. */
export type Wording =
  | { result: 'same' }
  | ({ result: 'differs'; marks: { found: Span[]; expected: Span[] } } & Difference)
  /** Its throws could not be followed in the exercise's wording, so there is nothing to compare. */
  | { result: 'unread'; message: string }
  /** It is a list of faces and calls, and no output. */
  | { result: 'inputs' }

export interface OutputCheck {
  logic: LogicReport
  wording: Wording
  /** What the exercise prints for the same dice, where they could be followed. */
  exercise: { transcript: string; finished: boolean } | null
}

export type OpenedOutput = OutputCheck & { name: string; text: string }

/** A row of the grid. In a folder, `name` is the path from that folder. */
export type CheckedFile = { name: string } & (
  | (Pick<LogicReport, 'verdict' | 'faults' | 'doubts' | 'checks' | 'fits'> & {
      wording: Wording['result']
    })
  | { verdict: 'unreadable'; problem: string }
)

export interface CheckedFiles {
  batchId: string
  files: CheckedFile[]
  /** The names of what lay in the folders and is no output, such as the programs themselves. */
  passedOver: string[]
}

export const MAX_PASTE_BYTES = 1_000_000
