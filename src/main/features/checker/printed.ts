import { stripVTControlCharacters } from 'node:util'

/** A line of an output that has something on it. */
export interface PrintedLine {
  number: number
  /** Without the spaces at its ends. */
  text: string
  /** Where Mudlark ran the program itself: which of its runs printed this. */
  run?: number
  /** Likewise, what tells this program from others. */
  program?: string
  /** Likewise, the dice that were really drawn since the line before. */
  drawn?: number[]
}

/** What consoles, editors and web pages leave in text, where nobody can see it. */
const UNSEEN = /[^\P{Cc}\s]|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu

/** Normalising a run of accents is quadratic. No language needs more than 30 (UAX #15). */
const TOO_MANY_MARKS = /(\p{M}{30})\p{M}+/gu

/** Every line of an output, as it looked in the terminal. */
export const visibleLines = (text: string): string[] =>
  stripVTControlCharacters(text)
    .replace(UNSEEN, '')
    .replace(TOO_MANY_MARKS, '$1')
    .split(/\r\n|\r|\n/)

export const printedLines = (lines: string[]): PrintedLine[] =>
  lines
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter(({ text }) => text !== '')
