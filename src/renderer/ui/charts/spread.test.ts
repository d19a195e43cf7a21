import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { spread } from './spread'

test('labels with room stay where they are, and equal ones share their place', () => {
  expect(spread([150, 50], 20, 200)).toEqual([150, 50])
  expect(spread([100, 100, 100], 20, 200)).toEqual([80, 100, 120])
})

test('any labels end up in order, apart and inside the chart', async () => {
  const places = fc.array(fc.nat(240), { minLength: 1, maxLength: 6 })
  await fc.assert(
    fc.property(places, fc.integer({ min: 1, max: 40 }), (wanted, size) => {
      const centres = spread(wanted, size, 240)
      const inOrder = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b])
      const posts = [-size / 2, ...inOrder.map((index) => centres[index]), 240 + size / 2]
      posts.slice(1).forEach((at, index) => expect(at - posts[index]).toBeGreaterThan(size - 1e-9))
    }),
  )
})
