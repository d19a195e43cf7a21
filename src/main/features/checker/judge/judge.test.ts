import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { judge } from '.'
import { raceReferee } from './race'
import { replay } from './replay'

const RULES = { ...CLASSIC.race, spaces: 10 }
const lineAt = (number) => ({ number, index: number - 1, fields: [] })

/** A race between Ana and Ben with a line for each roll, and the spaces that it shows. */
function judged(
  rolls,
  spaces,
  { winners = ['Ana'], seats = rolls.map((_, at) => at % 2), rules = RULES } = {},
) {
  const lines = [...rolls, 0].map((_, at) => lineAt(at + 1))
  const turns = rolls.map((face, at) => {
    const line = lines[at]
    return { rolls: [{ fields: [{ line }], line, faces: [face] }], seat: seats[at], heading: line }
  })
  const ending = lines.at(-1)
  const games = [
    { seats: ['Ana', 'Ben'], turns, lines, ending, claims: [{ line: ending, winners }] },
  ]
  const moments = replay(games, rules, raceReferee.arithmetic)
  const sightings = spaces.map((space, at) => ({
    field: { line: lines[at], values: [space] },
    when: moments[at + 1],
  }))
  const scores = [
    { role: 'space', sightings, expect: ({ totals }, seat) => totals[seat], proves: ['move'] },
  ]
  const { faults, remarks, kept } = judge({ games, scores, choices: [] }, raceReferee, rules)
  const told = (findings) => findings.map(({ code, line }) => `${code} ${line}`)
  return { faults: told(faults), remarks: told(remarks), kept: [...kept] }
}

test('a game by the rules has no faults, and shows which rules it kept', () => {
  expect(judged([5, 1, 5, 2], [5, 1, 10, 3])).toEqual({
    faults: [],
    remarks: [],
    kept: expect.arrayContaining(['order', 'move', 'finish', 'winner']),
  })
})

test('only the first fault is told, and no rule that it upsets is ticked', () => {
  const { faults, kept } = judged([5, 1, 5, 2], [5, 2, 10, 4], { winners: ['Ben'] })
  expect(faults).toEqual(['move 2'])
  expect(kept).not.toContain('winner')
})

test.each([
  ['a face that no die has', [5, 7, 5, 2], [5, 7, 10, 9], {}, 'fairDice 2'],
  ['a turn out of order', [5, 1, 1, 5], [5, 1, 2, 10], { seats: [0, 1, 1, 0] }, 'order 3'],
  ['an end that comes too soon', [5, 1], [5, 1], {}, 'finish 3'],
  ['a round too many', [5, 1, 5, 2, 1, 1], [5, 1, 10, 3, 11, 4], {}, 'finish 5'],
  ['a draw that is none', [5, 1, 5, 2], [5, 1, 10, 3], { winners: [] }, 'winner 5'],
])('%s', (_, rolls, spaces, options, fault) => {
  expect(judged(rolls, spaces, options).faults).toEqual([fault])
})

test('a round that is not played out is a remark, unless the round decides the winner', () => {
  expect(judged([5, 1, 5], [5, 1, 10])).toMatchObject({ faults: [], remarks: ['finish 4'] })
  const rules = { ...RULES, finish: 'furthest' }
  expect(judged([5, 1, 5], [5, 1, 10], { rules })).toMatchObject({
    faults: ['finish 4'],
    remarks: [],
  })
})
