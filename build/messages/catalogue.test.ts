import { parse } from '@formatjs/icu-messageformat-parser'
import { describe, expect, test } from 'vitest'
import { LANGUAGE_TAGS } from '@shared/messages/languages'
import { readEnglish, readTranslations } from './catalogue.js'
import { mismatches, missingForms } from './faults.js'

const english = readEnglish()
const catalogues = new Map([['en', english], ...readTranslations()])

describe.each(LANGUAGE_TAGS)('%s', (language) => {
  const messages = catalogues.get(language)
  const faults = (find) =>
    [...messages].flatMap(([id, message]) => find(message, id).map((fault) => `${id} ${fault}`))

  test('has every message, and no other', () => {
    expect([...english.keys()].filter((id) => !messages.get(id)?.length)).toEqual([])
    expect([...messages.keys()].filter((id) => !english.has(id))).toEqual([])
  })

  test('uses the arguments that English does', () => {
    expect(faults((message, id) => mismatches(message, english.get(id) ?? []))).toEqual([])
  })

  test('has every plural form', () => {
    expect(faults((message) => missingForms(message, language))).toEqual([])
  })
})

test.each([
  ['{nom} gagne', '{name} wins', ['has the unknown argument nom', 'does not show name']],
  ['{n, plural, other {des dés}}', '{n, plural, other {# dice}}', ['does not show n']],
  ['{a, select, other {x}}', '{a, select, odd {y} other {z}}', ['lacks the choice a: odd']],
  ['{n, number} 个', '{n, plural, one {# die} other {# dice}}', []],
])('%s is compared with %s', (message, original, faults) => {
  expect(mismatches(parse(message), parse(original))).toEqual(faults)
})

test.each([
  ['uk', '{n, plural, one {# a} other {# b}}', ['few', 'many']],
  ['ar', '{n, plural, =1 {a} =2 {b} few {# c} other {# d}}', ['zero', 'many']],
  ['en', '{n, selectordinal, one {#st} other {#th}}', ['two', 'few']],
  ['zh-CN', '{n, plural, other {#}}', []],
])('the forms of %s are missed in %s', (language, message, forms) => {
  expect(missingForms(parse(message), language).map((fault) => fault.split(' ').at(-1))).toEqual(
    forms,
  )
})
