import type { Line as PastedLine } from '../pasted'
import type { Line, Slot } from './lines'
import { CLOSE, markLists, OPEN } from './lists'

/** No program prints a throw this far into a line, and patterns would crawl over the rest. */
const LONGEST_LINE = 500

const TOKEN = new RegExp(
  [
    String.raw`${OPEN}(?<list>[\d_]*)${CLOSE}`,
    String.raw`(?<player>\b(?:player ?[#_]?|p)(?:\d|(?<= )(?:one|two|three|four|five|six|[a-f]))\b(?:'s)?)`,
    String.raw`(?<other>\d+(?:[.:]\d\d)+|\d+\.\d+|\d+ ?%|\d+'?s\b|\d+(?:st|nd|rd|th)\b|\d or (?:an? )?\d\b)`,
    String.raw`(?<number>(?:(?<=^|[ :=(])-)?\d+)(?=pts?\b|[^\p{L}\d]|$)`,
    String.raw`(?<word>[\p{L}\d][\p{L}\p{M}\d_]*(?:['-][\p{L}\p{M}]+)*)`,
  ].join('|'),
  'giu',
)

const plain = (text: string) =>
  text
    .slice(0, LONGEST_LINE)
    .normalize('NFKC')
    .replace(/[⚀-⚅]/g, (die) => ` ${die.charCodeAt(0) - 0x267f} `)
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .replace(/np\.int\d+\((\d+)\)/g, '$1')
    .replace(/\s+/g, ' ')

function keyOf(word: string): string {
  const key = word.toLowerCase().replace(/'s$/, '')
  return key === 'your' ? 'you' : key
}

function lineOf({ number, text }: PastedLine, marked: string, index: number): Line {
  const line: Line = { number, index, text, tokens: [], slots: [], words: [] }
  let label: string[] = []
  let counting: Slot | null = null
  let end = 0
  for (const match of marked.matchAll(TOKEN)) {
    const { list, number, player, other } = match.groups ?? {}
    const startsClause = /[^ #+]/.test(marked.slice(end, match.index))
    end = match.index + match[0].length
    const numbers = list ?? number
    if (numbers !== undefined) {
      const values = numbers.split('_').filter(Boolean).map(Number)
      counting = { line, values, label: label.join(' '), unit: '', isAttached: !startsClause }
      line.tokens.push(counting)
      line.slots.push(counting)
      label = []
      continue
    }
    const [text] = match
    const key = other
      ? '#'
      : player
        ? keyOf(text).replace(/^p(layer)?[ #_]*/, 'player')
        : keyOf(text)
    const word = { text: text.replace(/'s$/i, ''), key, startsClause }
    line.tokens.push(word)
    line.words.push(word)
    label.push(key)
    if (startsClause) counting = null
    if (counting) counting.unit = `${counting.unit} ${key}`.trim()
  }
  return line
}

/** Splits an output into words, numbers and lists. Lines of nothing but decoration are left out. */
export function scan(pasted: PastedLine[], longestThrow: number): Line[] {
  const marked = markLists(
    pasted.map(({ text }) => plain(text)),
    longestThrow,
  )
  const lines: Line[] = []
  pasted.forEach((source, index) => {
    const line = lineOf(source, marked[index] ?? '', lines.length)
    if (line.tokens.length > 0) lines.push(line)
  })
  return lines
}
