import { expect, test } from 'vitest'
import { seated } from './seating'

test('no two at a table have the same animal in the same colour', () => {
  for (const tokens of [
    Array(6).fill('robot'),
    ['duck', 'duck', 'cat', 'cat', 'rabbit', 'rabbit'],
  ]) {
    const players = seated(tokens.map((token) => ({ name: '', token })))
    expect(new Set(players.map(({ token, colour }) => colour ?? `var(--${token})`)).size).toBe(6)
    expect(players.filter(({ isTinted }) => !isTinted)).toHaveLength(new Set(tokens).size)
  }
})

test('several former players differ in name, label and hat, and one alone is left as it is', () => {
  const former = (id) => ({ id, name: 'Former player', token: 'former' })
  const six = seated([...'abcdef'].map(former))
  for (const field of ['name', 'label', 'hat', 'colour']) {
    expect(new Set(six.map((player) => player[field])).size).toBe(6)
  }
  const names = (...players) => seated(players).map(({ name }) => name)
  const mia = { name: 'Mia', token: 'pig' }
  expect(names(former('a'), mia, former('b'))).toEqual([
    'Former player A',
    'Mia',
    'Former player B',
  ])
  expect(names(mia, former('a'))).toEqual(['Mia', 'Former player'])
})
