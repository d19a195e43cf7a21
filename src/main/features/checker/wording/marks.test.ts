import { expect, test } from 'vitest'
import { marksOf } from './marks'

const marked = (line, spans) => spans.map(({ start, end }) => line.slice(start, end))

test.each([
  ['Score so far: 12', 'Score so far: 13', ['2'], ['3']],
  ['Score so Far: 13', '  Score so far: 13', ['F'], ['f']],
  ['The dice: 4 6 ', '  The dice: 4 6', [' '], []],
  ['---', '  ---', [], ['  ']],
  ['Olivias turn', "Olivia's turn", [], ["'"]],
  ['Zoe\u0308’s go', "Zoë's turn", ['go'], ['turn']],
  ['The dice: 1 1 1', 'The dice: 1 1', [' 1'], []],
  ['Ned wins 🎉', 'Ned wins 🎊', ['🎉'], ['🎊']],
  ['Bye', '', ['Bye'], []],
])('"%s" against "%s"', (found, expected, ...marks) => {
  const spans = marksOf(found, expected)
  expect([marked(found, spans.found), marked(expected, spans.expected)]).toEqual(marks)
})
