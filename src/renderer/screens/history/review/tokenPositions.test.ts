import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { tokenPositions } from './tokenPositions'

const slicesOf = (edgesAt) => range(101).map((n) => ({ x: 4 * n, edges: edgesAt(4 * n) }))

test('an animal sits where its band is thick', () => {
  const slices = slicesOf((x) => (x > 200 && x < 260 ? [0, 10, 90, 100] : [0, 49, 51, 100]))
  const { x, y } = tokenPositions(slices, 20, [])[1]
  expect(y).toBe(50)
  expect(x - 10).toBeGreaterThan(200)
  expect(x + 10).toBeLessThan(260)
})

test('animals on thin bands keep to them, and cover neither each other nor a mark', () => {
  const mark = { x: 12, y: 5 }
  const places = tokenPositions(
    slicesOf(() => [0, 2, 4, 6, 8, 10, 100]),
    20,
    [mark],
  )
  expect(places.map(({ y }) => y)).toEqual([1, 3, 5, 7, 9, 55])
  for (const place of places) {
    for (const other of [mark, ...places].filter((other) => other !== place)) {
      expect(Math.hypot(place.x - other.x, place.y - other.y)).toBeGreaterThan(20)
    }
  }
})
