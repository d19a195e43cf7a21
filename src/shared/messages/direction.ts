/** The blocks that Unicode writes right to left, and the characters that steer direction. */
const CAN_REORDER =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u

/** No sentence of ours nests more. */
const DEEPEST = 4

/** What a text says outside its whole isolates. It may be a sentence that has names of its own. */
function ownPart(text: string): string {
  let rest = text
  for (let depth = 0; depth < DEEPEST; depth++)
    rest = rest.replace(/[\u2066-\u2068][^\u2066-\u2069]*\u2069/g, '')
  return rest
}

/** Keeps a name from reordering the sentence around it. Text that cannot do so stays plain. */
export function isolate(text: string, direction: 'ltr' | 'rtl'): string {
  const canReorder = direction === 'rtl' ? /[\p{L}\p{Bidi_Control}]/u : CAN_REORDER
  if (!canReorder.test(text)) return text
  const own = ownPart(text)
  if (/[\u2066-\u2069]/.test(own)) return `\u2068${text.replace(/[\u2066-\u2069]/g, '')}\u2069`
  // With no letter of its own to go by, as in "{day}, {time}", it would run left to right.
  return `${direction === 'rtl' && !/\p{L}/u.test(own) ? '\u2067' : '\u2068'}${text}\u2069`
}

/**
 * For words that run right to left. Arabic school books write a sum that way too in Arabic-Indic
 * digits, but left to right in Western ones.
 */
export const turnSums = (text: string): string =>
  text.replace(/(?:\u2066|(?<!\d))\d+(?: [+−×=] (?:\d+|[?؟]))+/g, (sum) =>
    sum.startsWith('\u2066') ? sum : `\u2066${sum}\u2069`,
  )
