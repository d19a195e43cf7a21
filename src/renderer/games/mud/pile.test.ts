import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sum } from '@shared/lists'
import { pileOf } from './pile'

const WORTH = { apple: 1, basket: 10, cart: 100 }
const heightOf = ({ kind, width }) => (kind === 'cart' ? width * 0.4 : width)
const areaOf = (pile) => sum(pile.map((piece) => piece.width * heightOf(piece)))
const overlaps = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1e-6 &&
  Math.min(a.y + heightOf(a), b.y + heightOf(b)) - Math.max(a.y, b.y) > 1e-6

test('a pile is worth its score, fits its card, and has apples large enough to count', async () => {
  const scores = fc.tuple(fc.nat(700), fc.nat(700)).map((two) => two.sort((a, b) => a - b))
  await fc.assert(
    fc.property(scores, fc.integer({ min: 90, max: 400 }), ([score, best], width) => {
      const pile = pileOf(score, best, width, 40)
      expect(sum(pile.map(({ kind }) => WORTH[kind]))).toBe(score)
      for (const piece of pile) {
        expect(piece.x + piece.width).toBeLessThan(width + 1e-6)
        expect(piece.y + heightOf(piece)).toBeLessThan(40 + 1e-6)
        expect(piece.width).toBeGreaterThanOrEqual(piece.kind === 'apple' ? 6 : 3)
        expect(pile.filter((other) => overlaps(piece, other))).toEqual([piece])
      }
    }),
    { seed: 1 },
  )
})

test('one more point never makes a smaller pile', () => {
  const areas = Array.from({ length: 200 }, (_, score) => areaOf(pileOf(score, 199, 260, 44)))
  expect(areas.filter((area, score) => area < areas[score - 1] - 1e-6)).toEqual([])
})
