import { expect, test } from 'vitest'
import {
  byColumn,
  columnName,
  columnOf,
  columnsOf,
  packing,
  placeOf,
  usualWidth,
  valueAt,
} from './columns'

const shown = (values, usual = { low: 0, high: 20 }, guess = null) => ({
  question: 'average',
  usual,
  guess,
  results: values.map((value) => ({ value })),
})
const names = (...args) => columnsOf(...args).map(columnName)

test('0 stands alone, a high result stretches the chart, and an outlier does not', () => {
  expect(names(shown([]), 5)).toEqual(['0', '1–5', '6–10', '11–15', '16–20', '21+'])
  expect(names(shown([24]), 5).slice(-2)).toEqual(['21–25', '26+'])
  const columns = columnsOf(shown([900]), 5)
  expect([0, 1, 5, 6, 900].map((value) => columnOf(columns, value))).toEqual([0, 1, 1, 2, 5])
  expect(byColumn(columns, Array(30).fill(1))).toEqual([1, 5, 5, 5, 5, 9])
})

test('the chart starts at the least possible result, or at a guess below it', () => {
  expect(names(shown([], { low: 4, high: 5 }), 1)).toEqual(['4', '5', '6+'])
  expect(names(shown([], { low: 4, high: 5 }, 3), 1)).toEqual(['3', '4', '5', '6+'])
})

test('a tap finds the value that is drawn there', () => {
  const columns = columnsOf(shown([]), 5)
  const values = [0, 1, 5, 6, 13, 20, 21, 42]
  expect(values.map((value) => valueAt(columns, placeOf(columns, value)))).toEqual(values)
  expect([-0.1, 0.99, 1].map((place) => valueAt(columns, place))).toEqual([0, 0, 1])
})

test('columns widen for rules with high scores', () => {
  expect(usualWidth(shown([]), 5)).toBe(5)
  expect(usualWidth(shown([], { low: 0, high: 400 }), 5)).toBe(20)
})

test('dots stand in single file until there are many', () => {
  expect(packing(60, 50)).toEqual({ abreast: 1, size: 50 })
  expect(packing(60, 5)).toEqual({ abreast: 3, size: 15 })
})
