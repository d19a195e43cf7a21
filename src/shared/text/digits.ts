/** Spaces, and the commas and semicolons of several scripts. */
export const SEPARATORS = /[\s\u200b,;，；、､،؛]+/g

const OTHER_DIGIT = /[\p{Nd}--\d]/gv

/** Unicode keeps each script's digits in order from zero, and some sets of ten stand side by side. */
function valueOf(digit: string): number {
  const point = digit.codePointAt(0) ?? 0
  let before = 0
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++
  return before % 10
}

/** With 0 to 9 for any script's digits, and without the unseen marks that steer their direction. */
export const plainDigits = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(OTHER_DIGIT, (digit) => String(valueOf(digit)))

/** NaN for anything but digits. `Number` would also take "", "0x10" and "1e1". */
export function readNumber(text: string): number {
  const digits = plainDigits(text).trim()
  return /^\d+$/.test(digits) ? Number(digits) : NaN
}
