import { range } from '@shared/lists'

const wordOf = (index) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])
const faceOf = (index) => 1 + (((index * 7919) % 104_729) % 6)

/** Each piece of a text that is built to make a reader crawl. */
const PIECES = {
  faces: (index) => `${faceOf(index)}\n`,
  'one line': (index) => `${faceOf(index)} `,
  'distinct words': (index) => `${wordOf(index)} rolled ${faceOf(index)}\n`,
  'distinct scores': (index) => `[2, 5, 2, 5, 2]\n${wordOf(index)} score ${index}\n`,
  'one long turn': (index) =>
    index ? `[1]\n${wordOf(index)} points ${index}\n` : '[2, 5, 2, 5, 1]\n',
  'many games': () => 'Ana [2, 5, 2, 5, 2]\nBen [5, 5, 2, 2, 5]\nAna wins\n',
  calls: (index) => `Ana rolled 3\nodd or even? odd\nrolled ${faceOf(index)}\nAna is on ${index}\n`,
  brackets: (index) => `${'[('.repeat(40)}${'1, -, '.repeat(60)}${index}\n`,
  accents: () => '\u0301\u0316'.repeat(50),
}

export const HOSTILE = Object.keys(PIECES)

export function hostileText(name, size) {
  const count = Math.ceil(size / PIECES[name](1000).length)
  return range(count).map(PIECES[name]).join('')
}
