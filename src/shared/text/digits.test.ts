import { expect, test } from 'vitest'
import { readNumber } from './digits'

test('every decimal numbering system is read', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) =>
      (9_876_543_210).toLocaleString('en', { numberingSystem, useGrouping: false }),
    )
    .filter((text) => /^\p{Nd}+$/u.test(text))
  expect(written).toContain('٩٨٧٦٥٤٣٢١٠')
  expect(written.filter((text) => readNumber(text) !== 9_876_543_210)).toEqual([])
})

test('spaces and direction marks around a number are passed over', () => {
  expect(readNumber('\u2067 ٤\u200f2 \u2069')).toBe(42)
})

test.each(['', '\u200f', '-1', '١٫٥', '1 2', '0x10', '1e1', '十'])('%j is no number', (text) => {
  expect(readNumber(text)).toBeNaN()
})
