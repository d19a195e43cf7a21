import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { luckOf } from '../../../testing/students/luck'
import { checkFairness, faultInDice } from './dice'

const throwsOf = (dice, die) => range(dice / 2).map(() => [die(), die()])

test('fair dice are faulted less than once in 10,000 outputs', () => {
  const { upTo } = luckOf(1)
  // A missing face is likeliest among the fewest dice that are tested at all.
  const faulted = range(50_000).filter((run) =>
    faultInDice(throwsOf(68 + 2 * (run % 20), () => upTo(6))),
  )
  expect(faulted.length).toBeLessThan(5)
})

test('no 6 is a fault in 102 dice, but not in a few', () => {
  const { upTo } = luckOf(2)
  expect(faultInDice(throwsOf(102, () => upTo(5))).id).toBe('check.fault.missingFace')
  expect(faultInDice(throwsOf(40, () => upTo(5)))).toBeUndefined()
})

test('a loaded die is a fault', () => {
  const { upTo } = luckOf(3)
  expect(faultInDice(throwsOf(300, () => Math.min(6, upTo(9)))).id).toBe('check.fault.biasedDice')
})

test('one roll copied to every die is a fault', () => {
  const copies = range(30).map((turn) => range(3).fill(1 + (turn % 6)))
  expect(faultInDice(copies).id).toBe('check.fault.copiedDice')
})

test('dice that never repeat a face in a roll are a fault', () => {
  const samples = range(30).map((turn) => range(3).map((die) => 1 + ((turn + die) % 6)))
  expect(faultInDice(samples).id).toBe('check.fault.sampledDice')
})

test("a race's second die is tested by itself", () => {
  const { upTo } = luckOf(4)
  const notesOn = (sides) => {
    const rollsOf = (first) => (first % 3 ? [first] : [first, upTo(sides)])
    const turns = range(300).map(() => ({
      rolls: rollsOf(upTo(6)).map((face) => ({ faces: [face] })),
    }))
    return checkFairness([{ seats: ['Ana', 'Ben'], turns }])
  }
  expect(notesOn(6)).toMatchObject([{ type: 'seen' }])
  expect(notesOn(5)).toMatchObject([{ message: { id: 'check.fault.secondDie' } }])
})
