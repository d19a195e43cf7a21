import { expect, test } from 'vitest'
import { paperSize } from './paperSize'

test.each([
  ['US', ['en-US'], 'Letter'],
  ['MX', ['es'], 'Letter'],
  ['DE', ['en-US'], 'A4'],
  ['', ['fr-CA', 'fr'], 'Letter'],
  ['', ['zh-Hant-US'], 'Letter'],
  ['', ['en-GB', 'en-US'], 'A4'],
  ['', ['c'], 'A4'],
  ['', [], 'A4'],
])('in %j, with the languages %j, paper is %s', (country, languages, size) => {
  expect(paperSize({ country: country, languages: languages })).toBe(size)
})
