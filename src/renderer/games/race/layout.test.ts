import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { paperLayout } from './layout'

test('stones of every course stay on the board and apart, each beside the one before', () => {
  for (const count of range(46, 11)) {
    const { stones, radius } = paperLayout(count, 186)
    expect(2 * radius, 'room for a counter, in mm').toBeGreaterThan(20)
    stones.forEach(({ x, y }, index) => {
      expect(Math.min(x, y, 186 - x, 186 - y)).toBeGreaterThan(radius)
      const gaps = stones.slice(0, index).map((other) => Math.hypot(x - other.x, y - other.y))
      expect(Math.min(...gaps)).toBeGreaterThan(2 * radius)
      expect(gaps.at(-1) ?? 0).toBeLessThan(4 * radius)
    })
  }
})
