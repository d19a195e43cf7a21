import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { say, t } from '.'
import catalogue from './compiled/en'
import { phrase } from './phrase'

test('plurals follow the number', () => {
  expect([1, 2500].map((count) => t('common.games', { count }))).toEqual(['1 game', '2,500 games'])
})

test('a name that could reorder its sentence is isolated, and cannot break out', () => {
  const told = (name) => t('common.playerIsComputer', { name })
  expect(told('Zoë 李')).toBe('Zoë 李 (computer)')
  expect(told('مريم')).toBe('\u2068مريم\u2069 (computer)')
  expect(told('a\u2069\u202eb')).toBe('\u2068a\u202eb\u2069 (computer)')
  expect(say({ allOf: ['דן', 'Ann', 'مريم'] })).toBe('\u2068דן\u2069, Ann and \u2068مريم\u2069')
})

test('a name is never read as a message, and phrases nest', () => {
  expect(t('common.playerIsComputer', { name: "{count} <b> '" })).toBe("{count} <b> ' (computer)")
  expect(say({ anyOf: [phrase('common.games', { count: 1 }), 5] })).toBe('1 game or 5')
})

test('values that a message does not use can be anything', () => {
  expect(t('common.playerIsComputer', { name: 'Bo', mergedIds: [], hat: null })).toBe(
    'Bo (computer)',
  )
})

test('every message is used', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => /\.(ts|svelte)$/.test(file) && !/compiled|\.test\./.test(file))
    .map((file) => readFileSync(join('src', file), 'utf8'))
    .join('\n')
  // An id may be put together, as in `pace.${pace}`.
  const patterns = Array.from(source.matchAll(/\b(?:t|phrase)\(\s*`([^`]+)`/g), ([, id]) =>
    RegExp(`^${id.replaceAll('.', '\\.').replace(/\$\{.*?\}/g, '[\\w-]+')}$`),
  )
  const isUsed = (id) => source.includes(`'${id}'`) || patterns.some((pattern) => pattern.test(id))
  expect(Object.keys(catalogue).filter((id) => !isUsed(id))).toEqual([])
})
