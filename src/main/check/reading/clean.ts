/** No program prints a throw this far into a line, and patterns would crawl over the rest. */
const LONGEST_LINE = 500

const FACES = '⚀⚁⚂⚃⚄⚅'
const SPELT = ['one', 'two', 'three', 'four', 'five', 'six']
const SPELT_FACE = new RegExp(String.raw`\b(an?) (${SPELT.join('|')})(?=$|[.,!]| and\b)`, 'gi')
const SHORT_ROUND = /\b(?:r|rnd|round|t|turn)(\d+)\b/gi
const NUMPY_NUMBER = /np\.int\d+\((\d+)\)/g
const ODD_SPACE = /\s{2,}|[^\S ]/g
const BEYOND_ASCII = /[^ -~]/

const inAscii = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/[⚀-⚅]/g, (die) => ` ${FACES.indexOf(die) + 1} `)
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
  const text = printed.replace(ODD_SPACE, ' ').slice(0, LONGEST_LINE)
  return (BEYOND_ASCII.test(text) ? inAscii(text) : text)
    .replace(NUMPY_NUMBER, '$1')
    .replace(SHORT_ROUND, 'round $1')
    .replace(
      SPELT_FACE,
      (_, a: string, face: string) => `${a} ${SPELT.indexOf(face.toLowerCase()) + 1}`,
    )
}

const cellsOf = (text: string) => text.split('|').map((cell) => cell.trim())
const isHeading = (cell: string) => /^(\p{L}[\p{L} #]{0,20}\d?)?$/u.test(cell)
const isFigure = (cell: string) => /^([-+[(]?\d|odd$|even$)/i.test(cell)

/** Puts a table's headings before the numbers under them, which then read like any other. */
export function withHeadings(texts: string[]): string[] {
  let headings: string[] = []
  return texts.map((text) => {
    const cells = text.includes('|') ? cellsOf(text) : []
    if (cells.filter(Boolean).length < 3) return text
    if (cells.every(isHeading)) {
      headings = cells.map((cell) => cell.replace(/^(.*?) ?2$/, 'second $1').replace(/[\d#]/g, ''))
      return ''
    }
    if (cells.length !== headings.length) return text
    return cells.map((cell, at) => (isFigure(cell) ? `${headings[at]}: ${cell}` : cell)).join(' | ')
  })
}
