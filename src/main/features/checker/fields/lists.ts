import { BRACKETS, marked, OPEN } from './line'
import { markNumbered } from './loneDice'
import type { Rewrite } from './respellings'

/** What programs show in the place of a die that is out of play. */
const BLANK = String.raw`(?:[x_*#.·•-]{1,2}|none|null|stuck|mud)`
const ITEM = String.raw`['"]?(?:-?\d{1,4}\*?|\(\d\)|${BLANK})['"]?`
const BRACKETED = new RegExp(
  String.raw`([[({]) ?((?:${ITEM}(?:(?: ?[,;|] ?| )${ITEM}){0,63},?)?) ?[\])}]`,
  'giu',
)
const DIE = String.raw`(?<![\p{L}\d.\u0001${BRACKETS}])\d(?![\p{L}\d\u0002]|\.\d)`
const SEPARATORS = [
  ' ',
  ', ',
  ',',
  '-',
  ' - ',
  ' | ',
  ' | | ',
  '|',
  '/',
  ' / ',
  '; ',
  ';',
  ' + ',
  '+',
  ' & ',
  ' and ',
  ', a ',
  ' · ',
  ' die ',
]

/** A number with one of these after it is not the last die of the list before it. */
const COUNTED = String.raw`(?! ?(?:points?|pts?|dice|die(?! \d)|left|spaces?|steps?|squares?)\b)`

const escaped = (separator: string) => separator.replace(/[|+/]/g, '\\$&')

/** "[3, 4]" is a list. "(3)" is one only where other lists have such brackets, and else a mark. */
function markBracketed(texts: string[]): string[] {
  const isSeveral = (items: string) => /[,;| ]/.test(items)
  const used = new Set<string | undefined>()
  for (const [, bracket, items = ''] of texts.join('\n').matchAll(BRACKETED))
    if (isSeveral(items)) used.add(bracket)
  return texts.map((text) =>
    text.replace(BRACKETED, (_, bracket: string, items: string) =>
      used.has(bracket) ? marked(items, BRACKETS) : ` ${items} `,
    ),
  )
}

const RUNS = SEPARATORS.map((separator) => {
  const next = `${escaped(separator)}\\d(?![\\p{L}\\d]|\\.\\d)${COUNTED}`
  const last = String.raw`(?:,? (?:and|&) (?:an? )?\d(?![\p{L}\d])${COUNTED})`
  return {
    separator,
    proof: (length: number) => new RegExp(`${DIE}(?:${next}){${length - 1}}`, 'u'),
    run: new RegExp(`${DIE}(?:(?:${next})+${last}?|${last})`, 'giu'),
  }
})

/** Only a separator that is seen in a long list joins a short one: "Throw 3 - 4" may be one die. */
function markBare(texts: string[], dice: number): string[] {
  const length = Math.min(3, dice)
  const all = texts.join('\n')
  const proven = RUNS.filter(
    ({ separator, proof }) => all.includes(separator) && proof(length).test(all),
  )
  const marks = proven.reduce((text, { run }) => text.replace(run, (list) => marked(list)), all)
  return marks.split('\n')
}

/** In "Roll 1 3 4 4 1 6" a number too many shows that the rolls are numbered. */
function withCountsApart(texts: string[], dice: number): string[] {
  const first = new RegExp(
    String.raw`\b(roll|throw) 1(\W{1,3})\d(?:\2\d\b${COUNTED}){${dice - 1}}`,
    'i',
  )
  const [, word, separator = ''] = first.exec(texts.join('\n')) ?? []
  if (!word || !SEPARATORS.includes(separator)) return texts
  const count = new RegExp(String.raw`\b(${word} \d+)${escaped(separator)}`)
  return texts.map((text) => text.replace(count, '$1: '))
}

/** "36245", where a whole roll is printed that way. */
function markPacked(texts: string[], dice: number): string[] {
  if (dice < 4 || texts.some((text) => text.includes(OPEN))) return texts
  const whole = new RegExp(String.raw`^(.*?)\b[1-6]{${dice}}\b`)
  const mask = (start = '') => start.replace(/\d+/g, '').trimEnd().split(' ').at(-1)
  const leads = new Set(
    texts.map((text) => whole.exec(text)).map((found) => found && mask(found[1])),
  )
  return texts.map((text) => {
    let isFirst = true
    return text.replace(/\b[1-6]+\b(?!:)/g, (digits, at: number) => {
      if (!isFirst || !leads.has(mask(text.slice(0, at)))) return digits
      isFirst = false
      return marked([...digits].join(' '))
    })
  })
}

const STARS_AND_QUOTES = /(?<=\d)\*+|(?<!\*)\*+(?=\d)|['"](?=\d['"])|(?<=\d)['"](?!\p{L})/gu
const BARE_BLANKS = /(?<=^|[ :])(?:[xX_*]{1,2},?(?: |$))+/g
const MAY_HAVE_BLANKS = /[xX_*'"]/

/** What marks a die as stuck, or only frames it: "5 (stuck)" and "<5>". */
const TAGS =
  /(?<=\d) ?[([](?:stuck|mud|held|locked|free|s|x)[)\]]|<(?=\d>)|(?<=<\d)>|(?<=\d)\p{Extended_Pictographic}\uFE0F?/giu

const withoutBlanks = (text: string) =>
  MAY_HAVE_BLANKS.test(text) ? text.replace(STARS_AND_QUOTES, '').replace(BARE_BLANKS, '') : text

const ofSeveralDice =
  (rewrite: Rewrite): Rewrite =>
  (texts, dice) =>
    dice > 1 ? rewrite(texts, dice) : texts

/** Each marks the lists of dice that are printed in one style. They run in this order. */
export const LIST_STYLES: Record<string, Rewrite> = {
  taggedDice: (texts) => texts.map((text) => text.replace(TAGS, '')),
  bracketedDice: markBracketed,
  blanksForStuckDice: (texts) => texts.map((text) => withoutBlanks(text).replace(/ {2,}/g, ' ')),
  // A dash may also part the dice, but then never stands beside another.
  dashesForStuckDice: (texts) =>
    texts.some((text) => /\d - -( |$)|(^| )- - \d/.test(text))
      ? texts.map((text) => text.replace(/(?<=^| )-( |$)/g, ''))
      : texts,
  numberedDice: ofSeveralDice(markNumbered),
  numberedRolls: ofSeveralDice(withCountsApart),
  bareDice: ofSeveralDice(markBare),
  packedDice: markPacked,
}
