import type { Parity } from '@shared/games/race'
import type { Line } from '../reading/lines'

const WORD = String.raw`(odd|even|o|e)s?`
const ASKS =
  /\b(?:odds?|evens?|o|e)\W{0,4}(?:\(\w\) ?)?(?:or|\/)\W{0,4}(?:\w\W{1,2})?(?:odds?|evens?|o|e)\b|[([]o[)\]]dd|\bfor odd\b/i
const CALLS = String.raw`guess(?:es|ed)?|calls?|called|cho(?:se|oses?|ice)|pick(?:s|ed)?|says?|said|predict(?:s|ed|ion)?|bets?|(?:went|goes|go) for`

/** After a prompt's last mark, and perhaps before more output, when the answer had no line end. */
const TYPED = new RegExp(
  String.raw`[:?>\])] *['"]?${WORD}['"]?(?:[.!]?$|[ .!,] *(?!or\b|\/)\w[^?>]*$)`,
  'i',
)
const TOLD = new RegExp(
  String.raw`\b(?:${CALLS})\W+(?:(?:is|was|of|on|an?)\W+)?${WORD}\b(?!\W*(?:or\b|\/|for\b))`,
  'i',
)
const ALONE = new RegExp(String.raw`^\W*${WORD}\W*$`, 'i')
const PROMPTS = new RegExp(String.raw`\b(?:${CALLS})\b`, 'i')

export const asksForCall = ({ text }: Line): boolean => ASKS.test(text)

/** The call on a line: typed after the question, alone on a line after it, or told in a sentence. */
export function callOn({ text }: Line): Parity | undefined {
  if (!/odd|even|\b[oe]\b/i.test(text)) return undefined
  const question = ASKS.exec(text)
  const rest = text.slice(question ? question.index + question[0].length : 0)
  const typed = question || PROMPTS.test(text) ? TYPED.exec(rest) : null
  const [, word] = TOLD.exec(rest) ?? typed ?? ALONE.exec(rest) ?? []
  return word === undefined ? undefined : /^o/i.test(word) ? 'odd' : 'even'
}
