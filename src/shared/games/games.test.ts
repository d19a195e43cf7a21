import { expect, test } from 'vitest'
import { variantKey } from '.'

test('a key ignores the order of keys, and nothing else', () => {
  const key = (kind, rules) => variantKey({ kind, rules })
  expect(key('mud', { a: 1, b: { c: 2, d: 3 } })).toBe(key('mud', { b: { d: 3, c: 2 }, a: 1 }))
  expect(key('mud', { b: { c: 2 } })).not.toBe(key('mud', { b: { c: 3 } }))
  expect(key('mud', { a: 1 })).not.toBe(key('race', { a: 1 }))
})
