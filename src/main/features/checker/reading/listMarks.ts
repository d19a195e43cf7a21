/** Every list of numbers is rewritten between these marks, which no cleaned text has. */
export const [OPEN, CLOSE] = ['\u0001', '\u0002']

/** Follows `OPEN` if the list was printed in brackets. */
export const BRACKETS = '~'

export const marked = (list: string, brackets = ''): string =>
  `${OPEN}${brackets}${(list.match(/\d+/g) ?? []).join('_')}${CLOSE}`
