import { EXPERIMENT_LIMITS, type RejectedScore } from '@shared/model/lab'
import { plainDigits, SEPARATORS } from '@shared/text/digits'
import { possibleUpTo, type GoRules } from './goes'

/** "11,5" and "1,000" may be one number or two, and so are neither. */
const ONE_OR_TWO = /^\d+,(\d|\d{3})$/

function problemWith(word: string, possible: boolean[]): RejectedScore['problem'] | null {
  if (/^[-−–]\d/.test(word)) return 'negative'
  if (/^\d*[./⁄٫]\d+$/.test(word)) return 'fraction'
  if (ONE_OR_TWO.test(word)) return 'comma'
  if (!/^\d+$/.test(word)) return 'notNumber'
  if (Number(word) >= possible.length) return 'tooBig'
  return possible[Number(word)] ? null : 'impossible'
}

/** Sorts what was typed or pasted into possible results and the words that are none. */
export function readScores(go: GoRules, typed: string) {
  const possible = possibleUpTo(go, EXPERIMENT_LIMITS.value.max)
  const values: number[] = []
  const rejected: RejectedScore[] = []
  const words = typed
    .split(/\s+/)
    .flatMap((word) =>
      ONE_OR_TWO.test(plainDigits(word)) && word.includes(',') ? word : word.split(SEPARATORS),
    )
  for (const text of words) {
    const word = plainDigits(text)
    if (word === '') continue
    const problem = problemWith(word, possible)
    if (problem) rejected.push({ text, problem })
    else values.push(Number(word))
  }
  return { values, rejected }
}
