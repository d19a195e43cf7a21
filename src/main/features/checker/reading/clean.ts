/** No program prints a throw this far into a line, and patterns would crawl over the rest. */
const LONGEST_LINE = 500

const SHORT_ROUND = /\b(?:r|rnd|round|t|turn)(\d+)\b/gi
const NUMPY_NUMBER = /np\.int\d+\((\d+)\)/g
const SNAKE_CASE = /([a-z])_(?=[a-z])/g
const ODD_SPACE = /\s{2,}|[^\S ]/g
/** A prompt with no space at its end: "odd or evenodd". */
const ANSWER_RUN_ON = /((?:or |\/)(?:even|odd))(?=(?:even|odd|e|o)$)/i
const KEYCAP = /\uFE0F?\u20E3/g
const BEYOND_ASCII = /[^ -~]/

const inAscii = (text: string) =>
  text
    .normalize('NFKC')
    .replaceAll('🎲', ' die ')
    .replace(KEYCAP, '')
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
    .replace(ANSWER_RUN_ON, '$1? ')
    .replace(SHORT_ROUND, 'round $1')
}
