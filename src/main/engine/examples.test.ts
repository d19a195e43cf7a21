import { describe, expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { CASES, example } from '../testing/games'
import { chanceBelow, mean } from './distribution'
import { framesOf, luckOf } from './frames'
import { outlook } from './mud/outlook'
import { turnsToFinish } from './race/outlook'
import { transcriptOf } from './replay'
import { openingChances } from './summary'

describe.each(CASES)('$title', (game) => {
  test('has its scores, winners and transcript', () => {
    expect(framesOf(game).at(-1)).toMatchObject({ scores: game.scores, winners: game.winners })
    expect(transcriptOf(game, game.names)).toBe(game.transcript)
  })

  test('has its chances at every frame', () => {
    const near = (chance) => expect.closeTo(chance, 11)
    expect(framesOf(game).map(({ chances }) => chances)).toEqual(
      game.chances.map(({ win, draw }) => ({ win: win.map(near), draw: near(draw) })),
    )
  })
})

test('the classic games print their console output', () => {
  expect(transcriptOf(CASES[0], CASES[0].names)).toBe(example('mud.txt'))
  expect(transcriptOf(CASES[1], CASES[1].names)).toBe(example('race.txt'))
  expect(transcriptOf(CASES[0], CASES[0].names, 'Zoë')).toContain('Stuck in the Mud by Zoë\n')
})

describe('known answers', () => {
  const means = [7, 56 / 5, 1302 / 95, 3752 / 247, 837242 / 52117, 4319412 / 260585]
  test.each(means.map((value, index) => [index + 1, value]))('%i dice', (dice, value) => {
    expect(mean(outlook({ ...CLASSIC.mud, dice }, 1))).toBeCloseTo(value, 11)
  })

  test('Mud', () => {
    expect(outlook(CLASSIC.mud, 1)[0]).toBeCloseTo(978853 / 4782969, 14)
    expect(mean(outlook({ ...CLASSIC.mud, scoring: 'gentle' }, 1))).toBeCloseTo(35, 11)
    expect(openingChances({ kind: 'mud', rules: CLASSIC.mud }, 2).draw).toBeCloseTo(
      0.010892195797,
      11,
    )
    expect(luckOf(CASES[0]).betterThan.map((share) => Math.round(share * 100))).toEqual([86, 19])
  })

  test('race', () => {
    expect(mean(turnsToFinish(20))).toBeCloseTo(9.872730487, 8)
    const { win } = openingChances({ kind: 'race', rules: CLASSIC.race }, 2)
    expect(win[0]).toBeCloseTo(0.542910475484, 11)
  })

  test("a racer's luck and rarity are two views of one distribution", () => {
    const home = framesOf(CASES[1]).find(({ rarity }) => rarity !== null)
    expect(home.rarity + luckOf(CASES[1]).betterThan[0]).toBeCloseTo(1, 12)
  })

  test("a race's luck counts turns, and has none for a racer who is not home", () => {
    const { turnsToFinish, turnsTaken, distribution } = luckOf(CASES[1])
    expect(turnsTaken).toEqual([5, null])
    expect(mean(turnsToFinish)).toBeCloseTo(9.872730487, 8)
    expect(distribution).toHaveLength(21)
    expect(chanceBelow(turnsToFinish, 6)).toBeCloseTo(distribution[20], 12)
  })
})

test('a lead beyond the computed tail still leaves the game open', () => {
  const inputs = [...Array(500).fill({ faces: [6] }), { faces: [2] }]
  const rules = { ...CLASSIC.mud, dice: 1, turns: 1 }
  const { win } = framesOf({ kind: 'mud', rules, seats: ['a', 'b'], inputs }).at(-1).chances
  expect(win[0]).toBeLessThan(1)
  expect(win[1]).toBeGreaterThan(0)
})
