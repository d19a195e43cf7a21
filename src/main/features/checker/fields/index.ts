// Splits an output into words and fields. "Ana rolled 3, 6, 2 for 11 points" has the words
// "ana rolled for points", and two fields: the list 3 6 2, and the number 11.
import { item } from '@shared/lists'
import type { PrintedLine } from '../printed'
import { BRACKETS, CLOSE, OPEN, type Field, type Line, type Word } from './line'
import { LIST_STYLES } from './lists'
import { plainly, RESPELLINGS, SEAT, type Rewrite } from './respellings'

const LIST = String.raw`${OPEN}(${BRACKETS}?)([\d_-]*)${CLOSE}`
const PLAYER = String.raw`\b(?:(?:${SEAT}) ?[#_]?|p)(?:\d|(?<= )(?:one|two|three|four|five|six|[a-f]))(?:'s|(?<=\d)s)?\b`
/** Dates, times, decimals, percentages, "2s", "1st", "2 or 5" and the "1." of a ranking. */
const NO_COUNT = String.raw`\d{4}-\d\d-\d\d|\d+(?:[.:]\d\d)+(?:[.,]\d{3,6})?|\d+\.\d+|\d+ ?%|\d+'?s\b|\d+(?:st|nd|rd|th)\b|\d or (?:an? )?\d\b|^\d+[.)](?= \p{L})`
const NUMBER = String.raw`(?:(?<=^|[ :=(])-)?\d+(?=(?:pts?|[ck]?m)\b|[^\p{L}\d]|$)`
const WORD = String.raw`[\p{L}\d][\p{L}\p{M}\d_]*(?:['-][\p{L}\p{M}]+)*`
const TOKEN = new RegExp(`${LIST}|(${PLAYER})|(${NO_COUNT})|(${NUMBER})|${WORD}`, 'giu')

const PUNCTUATION = /[^ #+]/
const BREAK = /[,;]/
const ASSIGNS = /[:=]/
const HEADS_A_NUMBER = /^(total|score)$/
const POSSESSIVE = /'s$|(?<=\d)s$/i
const PLAYER_PREFIX = new RegExp(`^(${SEAT}|p)[ #_]*`)
const PRONOUNS = new Map([
  ...['you', 'your', "you're", "you've"].map((word) => [word, 'You'] as const),
  ...['my', 'me', "i'm", "i've"].map((word) => [word, 'I'] as const),
])

function wordOf([printed, , , player, noCount]: RegExpExecArray, startsClause: boolean): Word {
  const text = printed.replace(POSSESSIVE, '')
  const key = text.toLowerCase()
  if (noCount) return { text, key: '#', startsClause }
  if (player) return { text, key: key.replace(PLAYER_PREFIX, 'player'), startsClause }
  if (key === 'cpu') return { text, key: 'computer', startsClause }
  const pronoun = PRONOUNS.get(key)
  return { text: pronoun ?? text, key: pronoun?.toLowerCase() ?? key, startsClause }
}

const joined = (words: string, word: string) => (words ? `${words} ${word}` : word)

/** In "Score: 5 Total: 18" the words after the first number are the second's alone. */
function leadsOn({ label, unit, isAttached }: Field, gap: string): boolean {
  if (!isAttached && ASSIGNS.test(gap)) return true
  return label !== '' && HEADS_A_NUMBER.test(unit)
}

/** Fills a line with the words and numbers of its text, in which the lists are marked. */
function fill(line: Line, marked: string): void {
  let label = ''
  let counting: Field | undefined
  let end = 0
  for (let match; (match = TOKEN.exec(marked));) {
    const [printed, brackets, list, , , number] = match
    const gap = marked.slice(end, match.index)
    const startsClause = gap !== ' ' && PUNCTUATION.test(gap)
    // In "7 this turn, 20 altogether" the first number's words say nothing of the second.
    if (counting?.unit && BREAK.test(gap)) label = ''
    end = match.index + printed.length
    const values = number ? [Number(number)] : list?.split('_').filter(Boolean).map(Number)
    if (values) {
      if (counting && values.length === 1 && leadsOn(counting, gap)) counting.unit = ''
      const index = line.fields.length
      // With no label, only its marks tell "3 + 4 = 7" from the roll "3 4".
      const marks = brackets || (!label && marked.startsWith(' =', end) ? '=' : '')
      // Likewise a gain of "+4" from the roll "4".
      const sign = line.tokens.length === 0 && gap.trim() === '+' ? '+' : ''
      const place = `${index} ${label}${marks}${sign}`
      counting = { line, index, place, values, label, unit: '', isAttached: !startsClause }
      line.tokens.push(counting)
      line.fields.push(counting)
      label = ''
    } else {
      const word = wordOf(match, startsClause)
      line.tokens.push(word)
      line.words.push(word)
      line.wording = joined(line.wording, word.key)
      label = joined(label, word.key)
      if (startsClause) counting = undefined
      if (counting) counting.unit = joined(counting.unit, word.key)
    }
  }
}

/** `dice` is how many a whole roll has. Lines of nothing but decoration are left out. */
export function splitIntoFields(printed: PrintedLine[], dice: number): Line[] {
  const rewritten = (texts: string[], rewrites: Record<string, Rewrite>) =>
    Object.values(rewrites).reduce((texts, rewrite) => rewrite(texts, dice), texts)
  const plain = printed.map(({ text }) => plainly(text))
  const texts = rewritten(plain, RESPELLINGS)
  const marked = rewritten(texts, LIST_STYLES)
  const lines: Line[] = []
  let drawn: number[] = []
  printed.forEach(({ number, run, program, drawn: more }, at) => {
    if (more) drawn = [...drawn, ...more]
    const [index, text] = [lines.length, item(texts, at)]
    const line = {
      number,
      run,
      program,
      drawn,
      index,
      text,
      wording: '',
      tokens: [],
      fields: [],
      words: [],
    }
    fill(line, item(marked, at))
    if (line.tokens.length === 0) return
    lines.push(line)
    if (drawn.length > 0) drawn = []
  })
  return lines
}
