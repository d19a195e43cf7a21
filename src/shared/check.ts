import type { Input } from './game'
import type { Variant } from './games'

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
