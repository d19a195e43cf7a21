import { expect, test } from 'vitest'
import { speak } from '@shared/testing/speak'
import { byName, matching } from './search'

const named = (...names) => names.map((name) => ({ name }))

test('a search forgives accents', () => {
  expect(matching(named('Zoë', 'Joe', 'ZOE B'), ' zoe')).toEqual(named('Zoë', 'ZOE B'))
})

test('names are sorted as the page’s language has them', async () => {
  const names = named('Ñaki', 'Nuria')
  expect(names.toSorted(byName)).toEqual(named('Ñaki', 'Nuria'))
  await speak('es')
  expect(names.toSorted(byName)).toEqual(named('Nuria', 'Ñaki'))
})
