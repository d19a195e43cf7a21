/** No program prints a throw this far into a line, and patterns would crawl over the rest. */
const LONGEST_LINE = 500

const SHORT_ROUND = /\b(?:r|rnd|round|t|turn)(\d+)\b/gi
const NUMPY_NUMBER = /np\.int\d+\((\d+)\)/g
const SNAKE_CASE = /([a-z])_(?=[a-z])/g
const ODD_SPACE = /\s{2,}|[^\S ]/g
const BEYOND_ASCII = /[^ -~]/

const inAscii = (text: string) =>
  text
    .normalize('NFKC')
    .replaceAll('🎲', ' die ')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .replace(/[│┃║]/g, '|')
    // An accent that was saved in an old code page must not split its name in two.
    .replace(/(?<=\p{L})\uFFFD+/gu, '_')
    .replace(ODD_SPACE, ' ')
    .slice(0, LONGEST_LINE)

/** A line with one spelling for each mark, space and number. */
export function cleaned(printed: string): string {
  const text = printed.replace(ODD_SPACE, ' ').slice(0, LONGEST_LINE).replace(SNAKE_CASE, '$1 ')
  return (BEYOND_ASCII.test(text) ? inAscii(text) : text)
    .replace(NUMPY_NUMBER, '$1')
    .replace(SHORT_ROUND, 'round $1')
}
