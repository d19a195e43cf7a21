/** The blocks that Unicode writes right to left, and the characters that steer direction. */
const CAN_REORDER =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u

/** No sentence of ours nests more. */
const DEEPEST = 4

/** Whole isolates stay, since the text may be a sentence that has names of its own. */
function withoutStrayIsolates(text: string): string {
  let rest = text
  for (let depth = 0; depth < DEEPEST; depth++)
    rest = rest.replace(/[\u2066-\u2068][^\u2066-\u2069]*\u2069/g, '')
  return /[\u2066-\u2069]/.test(rest) ? text.replace(/[\u2066-\u2069]/g, '') : text
}

/** Keeps a name from reordering the sentence around it. Text that cannot do so stays plain. */
export function isolate(text: string, direction: 'ltr' | 'rtl'): string {
  const canReorder = direction === 'rtl' ? /[\p{L}\p{Bidi_Control}]/u : CAN_REORDER
  return canReorder.test(text) ? `\u2068${withoutStrayIsolates(text)}\u2069` : text
}

/**
 * For words that run right to left. Arabic school books write a sum that way too in Arabic-Indic
 * digits, but left to right in Western ones.
 */
export const turnSums = (text: string): string =>
  text.replace(/(?<![\d\u2066])\d+( [+−×=] (\d+|[?؟]))+/g, '\u2066$&\u2069')
