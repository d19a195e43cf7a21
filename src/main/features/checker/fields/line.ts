import type { PrintedLine } from '../printed'

export interface Word {
  /** As it was printed. */
  text: string
  /** In lower case, and without a possessive's ending. */
  key: string
  /** Punctuation stands between it and what came before. */
  startsClause: boolean
}

/** A number, or a list of numbers, in its place in a line. */
export interface Field {
  line: Line
  /** Its place among its line's fields. */
  index: number
  /** Tells apart the places where a program prints a number, before its players are known. */
  place: string
  values: number[]
  /** The words since the last field. */
  label: string
  /** The words that follow, as far as the next punctuation. */
  unit: string
  /** Nothing but a space parts it from its label, as in "Round 2". */
  isAttached: boolean
}

type Token = Word | Field

export interface Line extends PrintedLine {
  /** Its place among the lines that say anything. */
  index: number
  /** The keys of its words. */
  wording: string
  tokens: Token[]
  fields: Field[]
  words: Word[]
}

export const isField = (token: Token): token is Field => 'values' in token

/** NaN for a list, so that it equals nothing. */
export const valueOf = ({ values }: Field): number =>
  values.length === 1 ? (values[0] ?? NaN) : NaN

export const firstWords = (words: string, count: number): string =>
  words.includes(' ') ? words.split(' ', count).join(' ') : words

export function lastWords(words: string, count: number): string {
  let start = words.length
  for (let left = count; left > 0 && start > 0; left--) start = words.lastIndexOf(' ', start - 1)
  return words.slice(start + 1)
}

export const PIPS = { min: 1, max: 6 }

export const isWithin = (value: number, { min, max }: { min: number; max: number }): boolean =>
  value >= min && value <= max

function countOf(value: number, values: number[]): number {
  let count = 0
  for (const other of values) if (other === value) count++
  return count
}

/** The same numbers, in any order. */
export const areAlike = (one: number[], other: number[]): boolean =>
  one === other ||
  (one.length === other.length &&
    one.every((value) => countOf(value, one) === countOf(value, other)))

/** Every list of numbers is rewritten between these marks, which no printed line has. */
export const [OPEN, CLOSE] = ['\u0001', '\u0002']

/** Follows `OPEN` if the list was printed in brackets. */
export const BRACKETS = '~'

export const marked = (list: string, brackets = ''): string =>
  `${OPEN}${brackets}${(list.match(/(?:(?<=^|, ?)-)?\d+/g) ?? []).join('_')}${CLOSE}`
