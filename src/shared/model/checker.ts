import * as z from 'zod'
import type { Kind, Variant } from '../games'
import type { FunctionName } from './exercise'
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
  /** Python's own message. */
  detail?: string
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

/** One call of a student's function that went wrong. */
export interface FailedCall {
  call: string
  /** It had to print, and not to return. */
  isPrinted: boolean
  /** Null where no one answer is right, as for random dice. */
  expected: string | null
  /** Null if it never finished. */
  got: string | null
  marks: { found: Span[]; expected: Span[] }
  fault: Finding
  /** The lines of the source that ran, and the last of them. */
  ran: number[]
  last: number | null
}

export interface FunctionResult {
  name: FunctionName
  result: 'right' | 'wrong' | 'unwritten'
}

export interface FunctionCheck extends FunctionResult {
  /** Where it stands in the source. */
  lines: { first: number; last: number } | null
  failure: FailedCall | null
  /** A function of the student's that may be this one, misspelt. */
  nearName?: string
}

/** One game that a program played: the shortest that goes wrong, if any does. */
export interface PlayedGame extends Pick<OutputCheck, 'text' | 'legend'> {
  /** At the lines of its `text`. */
  findings: Pick<LogicReport, 'faults' | 'doubts' | 'remarks'>
  /** As far as it keeps to the rules, for watching at the table. */
  inputs: Input[]
  names: string[]
}

export interface ProgramCheck {
  source: string
  /** Its lines are those of the source. */
  logic: LogicReport
  /** Only for a program of the exercise that has them. */
  functions?: FunctionCheck[]
  game: PlayedGame | null
}

/** A row of the grid. In a folder or a zip, `name` is the path from there. */
export type CheckedFile = { name: string } & (
  | (LogicReport & { wording: Wording['result'] | null; functions?: FunctionResult[] })
  | { verdict: 'unreadable' | 'stopped'; problem: string }
)

/** A file as it is now, with its row, which may have changed since the grid was made. */
export interface OpenedFile {
  row: CheckedFile
  output?: OutputCheck
  program?: ProgramCheck
  /** It changes whenever the file, or a module that it imports, is saved. */
  version: string
}

export interface CheckedFiles {
  batchId: string
  files: CheckedFile[]
  /** One file was given, and not a folder that happens to hold one. */
  isOneFile: boolean
  /** The names of what lay in the folders and is no output, such as a README. */
  passedOver: string[]
}

export const MAX_PASTE_BYTES = 1_000_000
