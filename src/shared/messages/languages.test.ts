import { expect, test } from 'vitest'
import { localeFor, paperSize } from './languages'

test.each([
  ['system', ['en-GB', 'en'], '', 'en', 'en-GB'],
  ['system', ['en-US'], '', 'en', 'en-US'],
  ['system', ['en-US'], 'IN', 'en', 'en-IN'],
  ['system', ['de-CH', 'de'], '', 'de', 'de-CH'],
  ['system', ['es-419'], '', 'es', 'es-419'],
  ['system', ['pt-PT'], '', 'pt-BR', 'pt-PT'],
  ['system', ['zh-Hans-CN'], 'CN', 'zh-CN', 'zh-CN'],
  ['system', ['ar-EG'], '', 'ar', 'ar-EG'],
  ['system', ['ca-ES', 'es-ES'], '', 'es', 'es-ES'],
  ['system', ['ru-RU'], '', 'en', 'en-GB'],
  ['system', ['c'], '', 'en', 'en-GB'],
  ['system', [], 'nonsense', 'en', 'en-GB'],
  ['fr', ['en-CA'], 'CA', 'fr', 'fr-CA'],
  ['uk', ['en-US'], 'US', 'uk', 'uk'],
])('%s on %j in %j is %s, written as %s', (choice, languages, country, language, formats) => {
  expect(localeFor(choice, { languages, country })).toEqual({ language, formats })
})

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
  expect(paperSize({ country, languages })).toBe(size)
})
