import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { openGame } from '../../../testing/table'
import { turnsOf } from './story'
import { chanceTable, stretchesOf, thinned } from './timeline'

const turns = (count) => range(count).map((turn) => ({ from: 3 * turn, to: 3 * turn + 3 }))

test('rounds are grouped in round numbers, and cover the game to its last half round', () => {
  const stretches = stretchesOf(turns(6 * 122 + 2), 6, 10)
  expect(stretches.map(({ first }) => first)).toEqual([1, 21, 41, 61, 81, 101, 121])
  expect(stretches.at(-1)).toEqual({ first: 121, last: 123, from: 2160, to: 2202 })
  expect(stretchesOf(turns(20), 2, 10)).toHaveLength(10)
  expect(stretchesOf([], 2, 10)).toEqual([])
})

test('a long game is drawn from few frames, with its ends and its turning points', () => {
  const frames = range(5000).map((at) => ({ at }))
  const drawn = thinned(frames, 100, [777]).map(({ at }) => at)
  expect(drawn).toHaveLength(103)
  expect(drawn).toEqual(expect.arrayContaining([0, 776, 777, 4999]))
  expect(thinned(frames.slice(0, 100), 100, [])).toHaveLength(100)
})

test('the table has a row a throw, and in a long game a row a round', () => {
  const tableOf = (throws) => {
    const { frames } = openGame('mud', `${'1 '.repeat(throws)}2 2 2`, { rules: { dice: 1 } })
    const { columns, rows } = chanceTable(frames, turnsOf(frames), ['Mia', 'Dad'])
    return [columns[0], rows.length, rows.at(-1)[0]]
  }
  expect(tableOf(197)).toEqual(['Roll', 201, 200])
  expect(tableOf(198)).toEqual(['Round', 3, 2])
})
