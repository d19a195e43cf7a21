import { range } from '@shared/lists'
import type { Meaning } from './audit'
import type { Column } from './columns'
import { anyOf } from './vocabulary'

const COMPARES = anyOf('by leads? leading ahead behind margin difference gap')
const REMAINS = anyOf('needs? to_go left remaining more away from short until')
const HIGHEST = anyOf('best top highest winning leader max')

/** Its number is not plainly that of a player whom its line names. */
const isShared = ({ isAlone, sightings }: Column) =>
  !isAlone || sightings.every(({ owner }) => owner === undefined)

/** What a program may say about how the seats stand, beyond each one's own score. */
export function standings<State>(
  scoresOf: (state: State) => number[],
  seatOf: (state: State) => number,
  seats: number,
  goal?: number,
): Meaning<State>[] {
  const ranked = (state: State) => scoresOf(state).toSorted((a, b) => b - a)
  const rankOf = (place: number) => (state: State) => ranked(state)[place]
  const toGo: Meaning<State>['expect'] = (state, { owner }) =>
    (goal ?? NaN) - (scoresOf(state)[owner ?? seatOf(state)] ?? 0)
  const remains = ({ words }: Column) => REMAINS.test(words)
  const several = (column: Column) => seats > 1 && isShared(column)
  return [
    { expect: scoresOf, suits: several },
    ...range(seats).flatMap((seat): Meaning<State>[] => [
      { expect: (state) => scoresOf(state)[seat], suits: (column) => seats > 1 && !column.isAlone },
      { expect: rankOf(seat), suits: (column) => seats > 1 && !column.isAlone },
    ]),
    {
      expect: rankOf(0),
      suits: (column) => HIGHEST.test(column.words) || (column.closes && several(column)),
    },
    {
      expect: (state) => (rankOf(0)(state) ?? 0) - (rankOf(1)(state) ?? 0),
      suits: ({ words }) => COMPARES.test(words),
    },
    {
      expect: (state, { owner }) => 1 + ranked(state).indexOf(scoresOf(state)[owner ?? 0] ?? 0),
      suits: ({ isAlone, words }) => !isAlone && /^(place|rank)?$/.test(words.split(' ')[0] ?? ''),
    },
    { expect: toGo, suits: remains },
    { expect: (state, sighting) => Math.max(0, Number(toGo(state, sighting))), suits: remains },
    {
      expect: () => goal,
      suits: (column) =>
        !column.isAlone ||
        column.sightings.length > 1 ||
        /(to|of|target|goal|reach\w*|pass\w*|past)( |$)/.test(column.words),
    },
  ]
}

/** A number that never changes is part of the wording. */
export const constant = <State>(suits: (column: Column) => boolean): Meaning<State> => ({
  expect: (_, { slot }) => slot.values,
  suits: (column) =>
    suits(column) &&
    column.sightings.length > 2 &&
    new Set(column.sightings.map(({ slot }) => String(slot.values))).size === 1,
})
