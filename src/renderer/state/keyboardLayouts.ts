export type KeyPress = Pick<KeyboardEvent, 'key' | 'code'>

const OTHER_SCRIPT = /[^\p{sc=Latin}\p{sc=Common}]/u

/** Turkish has two kinds of I, and Arabic its own question mark. */
const SAME_KEYS: Record<string, string> = { İ: 'i', ı: 'i', '؟': '?', '？': '?' }

/**
 * The key in lower case. A Latin layout goes by what it types. Another script's goes by where the
 * key is, unless it has typed one of `ownLetters`.
 */
export function keyOf({ key, code }: KeyPress, ownLetters: string[] = []): string {
  const typed = SAME_KEYS[key] ?? key.toLowerCase()
  if (ownLetters.includes(typed) || !OTHER_SCRIPT.test(typed)) return typed
  return /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase() ?? typed
}

/** The digit on a key of the top row, where a layout such as AZERTY types it only with Shift. */
export const unshiftedDigit = ({ key, code }: KeyPress): string | undefined =>
  /^\P{Nd}$/u.test(key) ? /^Digit(\d)$/.exec(code)?.[1] : undefined
