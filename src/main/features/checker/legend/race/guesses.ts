import type { Parity } from '@shared/games/race'
import type { Line } from '../../fields/line'
import { ASKS_AGAIN, GUESSING, PITY, PRAISE } from './words'

const WORD = String.raw`(odd|even|o|e)s?`
const PARITY = '(?:odds?|evens?|o|e)'
/** "odd or even", "odd/even" and "odd (1) or (2) even", then "(o)dd" and "1 for odd". */
const CHOICE = String.raw`\b${PARITY}\W{0,4}(?:\(\w\) ?)?(?:or|\/)\W{0,4}(?:\w\W{1,2})??${PARITY}\b`
const ASKS = new RegExp(String.raw`${CHOICE}|[([]o[)\]]dd|\bfor odd\b`, 'i')

/** After a prompt's last mark, and perhaps before more output, when the answer had no line end. */
const TYPED = new RegExp(
  String.raw`[:?>\])] *['"]?${WORD}['"]?(?:[.!]?$|[ .!,] *(?!or\b|\/)\w[^?>]*$)`,
  'i',
)
const TOLD = new RegExp(
  String.raw`\b(?:${GUESSING})\W+(?:(?:is|was|of|on|an?|it will be|it's|it is)\W+)?${WORD}\b(?!\W*(?:or\b|\/|for\b))`,
  'i',
)
const ALONE = new RegExp(String.raw`^\W*${WORD}\W*$`, 'i')
/** A row of a table with no headings: the roll, the guess, the second die and the space. */
const IN_ROW = /\b\d[ |]+(odd|even)[ |]+\d[ |]+-?\d+\b/i
const FELL = /\b(?:was|is|it's|came up|rolled)(?: an)?:? (odd|even)\b(?! or)/i
const PROMPTS = new RegExp(String.raw`\b(?:${GUESSING})\b`, 'i')

const SPARES = new RegExp(String.raw`(?:\bno|no need to \w+|n't \w+ to \w+) ${CHOICE}`, 'i')

const MENTIONS_PARITY = /odd|even|\b[oe]\b/i

/** Whether a line says that a guess was right. */
export function outcomeOn({ wording }: Line): boolean | undefined {
  if (PITY.test(wording)) return false
  return PRAISE.test(wording) ? true : undefined
}

function parityOf(word: string | undefined): Parity | undefined {
  if (word === undefined) return undefined
  return word.toLowerCase().startsWith('o') ? 'odd' : 'even'
}

export const asksForGuess = ({ text }: Line): boolean => ASKS.test(text) && !SPARES.test(text)

/** The guess on a line: typed after the question, alone on a line after it, or told in a sentence. */
export function guessOn({ text }: Line): Parity | undefined {
  if (!MENTIONS_PARITY.test(text)) return undefined
  const question = ASKS.exec(text)
  const rest = text.slice(question ? question.index + question[0].length : 0)
  const typed = question || PROMPTS.test(text) ? TYPED.exec(rest) : null
  const [, word] = TOLD.exec(rest) ?? typed ?? ALONE.exec(rest) ?? IN_ROW.exec(rest) ?? []
  return parityOf(word)
}

/** The answer to a prompt that asks again in other words, after a slip of the keys. */
export const retypedOn = ({ text }: Line): Parity | undefined =>
  ASKS_AGAIN.test(text) ? parityOf(TYPED.exec(text)?.[1]) : undefined

/** How the second die fell, on a line that does not show its face. */
export const fallOn = ({ text }: Line): Parity | undefined => parityOf(FELL.exec(text)?.[1])
