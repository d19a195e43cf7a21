import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { graphemes } from '@shared/text/names'
import { labelsFor } from './labels'

test.for([
  [
    ['Oliver Smith', 'Olivia Smith', 'Oliver Jones', 'Olivia Jones'],
    ['Oliver S.', 'Olivia S.', 'Oliver J.', 'Olivia J.'],
  ],
  [
    ['Christopher', 'Christina', 'Wilhelmina Featherstone'],
    ['Christopher', 'Christina', 'Wilhelmina Featherstone'],
  ],
  [
    ['Alexandria Featherstone', 'Alexandria Fotheringham', 'Alex'],
    ['A. Featherstone', 'A. Fotheringham', 'Alex'],
  ],
  [
    ['Wigglesworth1', 'Wigglesworth2'],
    ['Wigg…th1', 'Wigg…th2'],
  ],
  [
    ['سارة عبدالرحمن', 'سارة عبدالرحيم'],
    ['عبدالرحمن', 'عبدالرحيم'],
  ],
])('%s', ([names, labels]) => expect(labelsFor(names)).toEqual(labels))

test('no two labels at a table read alike when they are cut short', async () => {
  const word = fc.constantFrom(
    ...'Oliver Olivia O. S. Smith Smithson Jones Christopher Christophe 1 2 عبدالرحمن عبدالرحيم 李明'.split(
      ' ',
    ),
  )
  const name = fc
    .tuple(fc.array(word, { minLength: 1, maxLength: 3 }), fc.constantFrom(' ', '', '-'))
    .map(([words, gap]) => words.join(gap))
  await fc.assert(
    fc.property(fc.array(name, { minLength: 2, maxLength: 6 }), (names) => {
      const cut = labelsFor(names).map((label) => graphemes(label).slice(0, 8).join('').trim())
      expect(new Set(cut).size).toBe(names.length)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
