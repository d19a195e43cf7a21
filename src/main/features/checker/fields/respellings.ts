import { SEATS } from '@shared/model/game'
import { withoutPictures, withoutWords } from './faces'
import { withAnswers } from './menus'
import { withHeadings } from './tables'

/** Rewrites the lines of an output, one for one. `dice` is how many a whole roll has. */
export type Rewrite = (texts: string[], dice: number) => string[]

/** What programs call a player whom they only number. */
export const SEAT = 'player|racer|runner|team|contestant'

/** No program prints a roll this far into a line, and patterns would crawl over the rest. */
const LONGEST_LINE = 500

const ODD_SPACE = /\s{2,}|[^\S ]/g
const SEAT_AS_VALUE = new RegExp(String.raw`\b(${SEAT}) ?[=:] ?(\d+)\b`, 'gi')
const NUMBERED_SEAT = new RegExp(String.raw`\b(?:${SEAT}|p) ?\d\b`, 'i')
const NUMBERED_DIE = /\b(die|dice|roll) ?#?(\d+)(?: ?[:=] ?| )(?=\d)/gi

const shortened = (text: string) => text.replace(ODD_SPACE, ' ').slice(0, LONGEST_LINE)

/** A line with one spelling for each mark and space. */
export function plainly(printed: string): string {
  const text = shortened(printed)
  if (!/[^ -~]/.test(text)) return text
  const ascii = text
    .normalize('NFKC')
    .replaceAll('🎲', ' die ')
    .replace(/\uFE0F?\u20E3/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .replace(/[│┃║]/g, '|')
    // An accent that was saved in an old code page must not split its name in two.
    .replace(/(?<=\p{L})\uFFFD+/gu, '_')
  return shortened(ascii)
}

const replacing =
  (pattern: RegExp, replacement: string): Rewrite =>
  (texts) =>
    texts.join('\n').replace(pattern, replacement).split('\n')

/** "player=1" and "winner: 2" name players, if the numbers count up as no score does. */
const numberedPlayers: Rewrite = (texts) => {
  const all = texts.join('\n')
  const numbers = [...new Set(all.matchAll(SEAT_AS_VALUE).map((found) => Number(found[2])))]
  const [first = NaN] = numbers
  const countsUp = first <= 1 && numbers.every((number, at) => number === first + at)
  const areSeats = countsUp && numbers.length > 1 && numbers.length <= SEATS.max
  const named = areSeats ? all.replace(SEAT_AS_VALUE, '$1 $2') : all
  if (!NUMBERED_SEAT.test(named)) return texts
  return named.replace(/\b(winner(?: is)? ?[=:]? ?)(\d)$/gim, '$1 player $2').split('\n')
}

/** "Die 1: 3" and "roll2=4" are a turn's two dice, where there is never a third. */
const firstAndSecondDie: Rewrite = (texts, dice) => {
  const all = texts.join('\n')
  if (dice > 1 || all.matchAll(NUMBERED_DIE).some(([, , nth]) => Number(nth) > 2)) return texts
  const worded = (_: string, die: string, nth: string) =>
    `${nth === '2' ? 'second' : 'first'} ${die}: `
  return all.replace(NUMBERED_DIE, worded).split('\n')
}

/** The words before "4 + 3 = 7" are about the 7. */
const moveAsSum = replacing(/(?<!\d)(-?\d+) ?[+-] ?(\d) ?= ?(?=-?\d)/g, 'from $1 by $2 to ')

/** Each puts one way of saying something into the plainest way. They run in this order. */
export const RESPELLINGS: Record<string, Rewrite> = {
  snakeCase: replacing(/([a-z])_(?=[a-z])/g, '$1 '),
  numpyNumbers: replacing(/np\.int\d+\((\d+)\)/g, '$1'),
  answerRunOn: replacing(/((?:or |\/)(?:even|odd))(?=(?:even|odd|e|o)$)/gim, '$1? '),
  bracketedLabels: replacing(/[([]((?:die|dice) ?#?\d+)[)\]]/gi, '$1'),
  menuAnswers: withAnswers,
  facePictures: withoutPictures,
  faceWords: withoutWords,
  tableHeadings: withHeadings,
  numberedPlayers,
  firstAndSecondDie,
  moveAsSum: (texts, dice) => (dice === 1 ? moveAsSum(texts, dice) : texts),
}
