import { expect, test } from 'vitest'
import { trayAfter } from './turn'

test('a throw fills the places of the dice that were still free', () => {
  const beats = [
    { faces: [1, 2, 3], stuck: [1] },
    { faces: [4, 5], stuck: [1] },
  ]
  expect(trayAfter(3, beats)).toEqual([
    { face: 4, isStuck: false },
    { face: 2, isStuck: true },
    { face: 5, isStuck: true },
  ])
})
