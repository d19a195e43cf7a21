import * as z from 'zod'
import type { Kind, Variant } from '../games'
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

/** What a number in an output can stand for. `second` is the die that settles a guess. */
export type Role =
  'roll' | 'second' | 'otherDice' | 'rollScore' | 'turnScore' | 'total' | 'space' | 'nothing'

/** Its `key` is the same for every line like this one, in every output of the same program. */
export interface Question<Words = string> extends Finding<Words> {
  key: string
  /** The line that it is about. */
  printed: string | null
  options: { answer: string; label: Words }[]
}

export const answers = z
  .array(z.object({ key: z.string().max(2000), answer: z.string().max(20) }))
  .max(5000)

export type Answer = z.infer<typeof answers>[number]

/** Whether a program's output keeps to the rules, whatever its wording. */
export interface LogicReport<Words = string> {
  verdict: Verdict
  /** The earliest first, and each rule once. */
  faults: Finding<Words>[]
  /** The verdict waits for these. The most useful is first. */
  questions: Question<Words>[]
  /** What leaves it unclear, and no answer can settle. */
  doubts: Finding<Words>[]
  /** What the exercise leaves open. They never change the verdict. */
  remarks: Finding<Words>[]
  checks: RuleCheck<Words>[]
  players: string[]
  games: number
  /** Rules, or another game, that the output does keep to. */
  fits: Variant | null
  /** The game that it is of, right or wrong, if that is not the chosen one. */
  otherGame: Kind | null
}

/** How an output was read, for the user to see and correct. */
export interface ShownLegend {
  /** One for each blank in a `print`, and for each line that may give the result. */
  entries: (Question & { role: Role | 'result'; isSure: boolean })[]
  /** Where each entry is printed. A megabyte has too many of them for objects. */
  places: [line: number, start: number, end: number, entry: number][]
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
  /** As it looked in the terminal, without colours or control characters. */
  text: string
  logic: LogicReport
  legend: ShownLegend
  untried: UntriedCase[]
  wording: Wording
  /** What the exercise prints for the same dice, where they could be followed. */
  exercise: { transcript: string; finished: boolean } | null
}

/** A row of the grid. In a folder, `name` is the path from that folder. */
export type CheckedFile = { name: string } & (
  (LogicReport & { wording: Wording['result'] }) | { verdict: 'unreadable'; problem: string }
)

/** A file as it is now, with its row, which may have changed since the grid was made. */
export interface OpenedFile {
  row: CheckedFile
  output: OutputCheck | null
}

export interface CheckedFiles {
  batchId: string
  files: CheckedFile[]
  /** One file was given, and not a folder that happens to hold one. */
  isOneFile: boolean
  /** The names of what lay in the folders and is no output, such as the programs themselves. */
  passedOver: string[]
}

export const MAX_PASTE_BYTES = 1_000_000
