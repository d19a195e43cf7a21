import { expect, test } from 'vitest'
import { parseFaces } from './faces'

test.each(['36245', '3 6 2 4 5', '3,6,2,4,5', ' 3, 6;\t24 5\n', '３，６、２　４５'])(
  '%j',
  (text) => {
    expect(parseFaces(text)).toEqual([3, 6, 2, 4, 5])
  },
)

test.each([
  ['367', '7'],
  ['0', '0'],
  ['3x', '“x”'],
  ['-1', '“-”'],
  ['🎲', '“🎲”'],
])('%j is refused', (text, culprit) => {
  expect(() => parseFaces(text)).toThrow(`A die shows 1 to 6, not ${culprit}.`)
})
