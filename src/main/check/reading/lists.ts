import { BRACKETS, marked, OPEN } from './listMarks'
import { markNumbered, markRepeated } from './loneDice'

/** What programs show in the place of a die that is out of play. */
const BLANK = String.raw`(?:[x_*#.·•-]{1,2}|none|null|stuck|mud)`
const ITEM = String.raw`['"]?(?:\d{1,4}\*?|\(\d\)|<\d>|${BLANK})['"]?`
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
  ' · ',
]

/** A number with one of these after it is not the last die of the list before it. */
const COUNTED = String.raw`(?! ?(?:points?|pts?|dice|die|left|spaces?|steps?|squares?)\b)`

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
function markBare(texts: string[], longest: number): string[] {
  const length = Math.min(3, longest)
  const all = texts.join('\n')
  const runs = RUNS.filter(
    ({ separator, proof }) => all.includes(separator) && proof(length).test(all),
  )
  const marks = runs.reduce((text, { run }) => text.replace(run, (list) => marked(list)), all)
  return marks.split('\n')
}

/** "36245", where a whole throw is printed that way. */
function markPacked(texts: string[], longest: number): string[] {
  if (longest < 4) return texts
  const whole = new RegExp(String.raw`^(.*?)\b[1-6]{${longest}}\b`)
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

const withoutBlanks = (text: string) =>
  MAY_HAVE_BLANKS.test(text) ? text.replace(STARS_AND_QUOTES, '').replace(BARE_BLANKS, '') : text

/** Marks the lists of dice in an output, in whatever style it has. `longest` is a whole throw's. */
export function markLists(texts: string[], longest: number): string[] {
  const bracketed = markBracketed(texts).map((text) => withoutBlanks(text).replace(/ {2,}/g, ' '))
  if (longest === 1) return bracketed
  const listed = markBare(markNumbered(bracketed), longest)
  if (listed.some((text) => text.includes(OPEN))) return listed
  return markRepeated(listed, longest) ?? markPacked(listed, longest)
}
