import { expect, test } from 'vitest'
import { looseKey, Names } from './names'

const meet = (one, other) => [
  new Names([{ name: one }]).has(other),
  new Names([{ name: other }]).has(one),
]

test.each([
  ['Ian', 'ian'],
  ['STRASSE', 'Straße'],
  ['STRAẞE', 'straße'],
  ['ΟΔΥΣΣΕΑΣ', 'Οδυσσεας'],
  ['οδυσσεασ', 'οδυσσεας'],
  ['Ｍｉａ', 'mia'],
  ['Zoe\u0308', 'ZOË'],
  ['İpek', 'ipek'],
  ['I\u0307PEK', 'ipek'],
  ['IŞIK', 'Işık'],
  ['Işık', 'ışık'],
  ['SILA', 'Sıla'],
  ['SILA', 'Sila'],
  ['MIHAI ŞTEFAN', 'Mihai Ştefan'],
  ['Robot 2', 'robot ٢'],
])('%s and %s are one name', (one, other) => expect(meet(one, other)).toEqual([true, true]))

test.each([
  ['Sıla', 'Sila'],
  ['SİLA', 'Sıla'],
  ['Ilker', 'İlker'],
  ['Zoe', 'Zoë'],
  ['Алёна', 'Алена'],
])('%s and %s are two', (one, other) => expect(meet(one, other)).toEqual([false, false]))

test('of two saved names that are alike, each finds itself', () => {
  const names = new Names([{ name: 'İpek' }, { name: 'ipek' }])
  expect([names.find('İpek'), names.find('ipek')]).toEqual([{ name: 'İpek' }, { name: 'ipek' }])
})

test.each([
  ['Zoë', 'ZOE'],
  ['Işık', 'isik'],
  ['İpek', 'ipek'],
  ['Łukasz', 'lukasz'],
  ['Алёна', 'алена'],
  ['Марʼяна', "мар'яна"],
  ['مُحَمَّد', 'محـــمد'],
  ['أسامة ٢', 'اسامه 2'],
])('a search finds %s by %s', (name, typed) => expect(looseKey(typed)).toBe(looseKey(name)))
