import type { Parity } from '@shared/games/race'
import type { Line } from '../reading/lines'
import { anyOf } from '../reading/vocabulary'

const WORD = String.raw`(odd|even|o|e)s?`
const PARITY = '(?:odds?|evens?|o|e)'
/** "odd or even", "odd/even" and "odd (1) or (2) even", then "(o)dd" and "1 for odd". */
const CHOICE = String.raw`\b${PARITY}\W{0,4}(?:\(\w\) ?)?(?:or|\/)\W{0,4}(?:\w\W{1,2})??${PARITY}\b`
const ASKS = new RegExp(String.raw`${CHOICE}|[([]o[)\]]dd|\bfor odd\b`, 'i')
const CALLS = String.raw`guess(?:es|ed)?|calls?|called|cho(?:se|oses?|ice)|pick(?:s|ed)?|says?|said|predict(?:s|ed|ion)?|bets?|thinks?|select(?:s|ed)?|(?:went|goes|go) (?:for|with)`

/** After a prompt's last mark, and perhaps before more output, when the answer had no line end. */
const TYPED = new RegExp(
  String.raw`[:?>\])] *['"]?${WORD}['"]?(?:[.!]?$|[ .!,] *(?!or\b|\/)\w[^?>]*$)`,
  'i',
)
const TOLD = new RegExp(
  String.raw`\b(?:${CALLS})\W+(?:(?:is|was|of|on|an?|it will be|it's|it is)\W+)?${WORD}\b(?!\W*(?:or\b|\/|for\b))`,
  'i',
)
const ALONE = new RegExp(String.raw`^\W*${WORD}\W*$`, 'i')
/** A row of a table with no headings: the roll, the call, the second die and the space. */
const IN_ROW = /\b\d[ |]+(odd|even)[ |]+\d[ |]+-?\d+\b/i
const FELL = /\b(?:was|is|it's|came up|rolled)(?: an)?:? (odd|even)\b(?! or)/i
const PROMPTS = new RegExp(String.raw`\b(?:${CALLS})\b`, 'i')
const ASKS_AGAIN = /\b(?:try again|invalid|not valid|re-?enter|re-?type)\b/i

const SPARES = new RegExp(String.raw`(?:\bno|no need to \w+|n't \w+ to \w+) ${CHOICE}`, 'i')

const MENTIONS_PARITY = /odd|even|\b[oe]\b/i
const PRAISE = anyOf('correct(ly)? right good well_done lucky')
const PITY = anyOf('wrong(ly)? incorrect(ly)? bad unlucky not')

/** Whether a line says that a call was right. */
export function outcomeOn({ wording }: Line): boolean | undefined {
  if (PITY.test(wording)) return false
  return PRAISE.test(wording) ? true : undefined
}

function parityOf(word: string | undefined): Parity | undefined {
  if (word === undefined) return undefined
  return word.toLowerCase().startsWith('o') ? 'odd' : 'even'
}

export const asksForCall = ({ text }: Line): boolean => ASKS.test(text) && !SPARES.test(text)

/** The call on a line: typed after the question, alone on a line after it, or told in a sentence. */
export function callOn({ text }: Line): Parity | undefined {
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
