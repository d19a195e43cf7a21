import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { currentLocale, say, t } from '.'
import { speak } from '../testing/speak'
import catalogue from './compiled/en'
import { phrase } from './phrase'

test('plurals follow the number', () => {
  expect([1, 2500].map((count) => t('common.games', { count }))).toEqual(['1 game', '2,500 games'])
})

test('a name that could reorder its sentence is isolated, and cannot break out', () => {
  const told = (name) => t('common.playerIsComputer', { name })
  expect(told('Zoë 李')).toBe('Zoë 李 (robot)')
  expect(told('مريم')).toBe('\u2068مريم\u2069 (robot)')
  expect(told('a\u2069\u202eb')).toBe('\u2068a\u202eb\u2069 (robot)')
  expect(say({ allOf: ['דן', 'Ann', 'مريم'] })).toBe('\u2068דן\u2069, Ann and \u2068مريم\u2069')
})

test('a name is never read as a message, and phrases nest', () => {
  expect(t('common.playerIsComputer', { name: "{count} <b> '" })).toBe("{count} <b> ' (robot)")
  expect(say({ anyOf: [phrase('common.games', { count: 1 }), 5] })).toBe('1 game or 5')
})

test('values that a message does not use can be anything', () => {
  expect(t('common.playerIsComputer', { name: 'Bo', mergedIds: [], hat: null })).toBe('Bo (robot)')
})

test.each([
  ['de', 'DE', /^2\.500 /],
  ['de', 'CH', /^2['’]500 /],
  ['ar', 'EG', /٢٬٥٠٠/],
  ['ar', 'MA', /2\.500/],
])('%s in %s writes numbers as its region does', async (language, country, number) => {
  await speak(language, country)
  expect(t('common.games', { count: 2500 })).toMatch(number)
})

test.each([
  ['EG', '٤ + ٥ = ٩', /\d/],
  ['MA', '\u20664 + 5 = 9\u2069', /[٠-٩]/],
])('Arabic in %s has one kind of digit, and sums that run its way', async (country, sum, other) => {
  await speak('ar', country)
  const hop = t('race.hopsOn', { name: 'Sam', from: 4, roll: 5, to: 9 })
  expect(hop).toContain(sum)
  expect(hop).toContain('\u2068Sam\u2069')
  expect(hop + t('race.whatIsAChance')).not.toMatch(other)
  expect(t('table.asSentence', { headline: hop })).toContain(hop)
})

test('in Arabic, a part that is made only of other parts still runs right to left', async () => {
  await speak('ar', 'EG')
  const date = t('format.dayAndTime', { day: 'اليوم', time: '٧:٥٢ م' })
  expect(t('print.review.subtitle', { date, rules: '' })).toContain(`\u2067${date}\u2069`)
})

test('of two changes of language, the later counts, however long each takes to load', async () => {
  await Promise.all([speak('uk'), speak('en')])
  expect(currentLocale().language).toBe('en')
})

test('every message is used', () => {
  const source = globSync(['src/**/*.{ts,svelte}', 'build/packaging/**/*.{js,xml}'])
    .filter((file) => !/compiled|\.test\./.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')
  // An id may be put together, as in `pace.${pace}`.
  const patterns = Array.from(source.matchAll(/\b(?:t|phrase)\(\s*`([^`]+)`/g), ([, id]) =>
    RegExp(`^${id.replaceAll('.', '\\.').replace(/\$\{.*?\}/g, '[\\w-]+')}$`),
  )
  const isUsed = (id) =>
    source.includes(`'${id}'`) ||
    source.includes(`{${id}}`) ||
    patterns.some((pattern) => pattern.test(id))
  expect(Object.keys(catalogue).filter((id) => !isUsed(id))).toEqual([])
})
