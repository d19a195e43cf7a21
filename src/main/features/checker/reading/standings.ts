import { item, range, sum } from '@shared/lists'
import { isNobodys, says, type Column, type Sighting } from './columns'
import type { Meaning } from './ledger'
import { valueOf } from './lines'
import { anyOf } from './vocabulary'

const COMPARES = anyOf('by leads? leading ahead behind margin difference gap')
const REMAINS = anyOf('need(s|ed)? to_go left remaining more away from short until')
const HIGHEST = anyOf('best top highest winning leader max')
const POOLS = anyOf('combined both between together everyone')
const RANK = /^((place|rank)( |$)|$)/
const GOAL = /(to|of|target|goal|reach\w*|pass\w*|past)( |$)/

const isInRow = ({ isAlone }: Column) => !isAlone
/** Its number is not plainly that of a player whom its line names. */
const isShared = (column: Column) => isInRow(column) || isNobodys(column)

/** Every seat's score in one line, by seat or by rank, and how they compare. */
function comparisons<State>(scoresOf: (state: State) => number[], seats: number): Meaning<State>[] {
  const ranked = (state: State) => scoresOf(state).toSorted((a, b) => b - a)
  const scoreAt = (state: State, rank: number) => item(ranked(state), rank)
  const proves = ['figures', 'standing']
  return [
    { expect: scoresOf, suits: isShared, proves },
    ...range(seats).map((seat): Meaning<State> => ({
      expect: (state) => scoresOf(state)[seat],
      suits: isInRow,
      proves,
    })),
    ...range(seats).flatMap((index): Meaning<State>[] => [
      { expect: (state) => scoreAt(state, index), suits: isInRow },
      { expect: (state) => scoreAt(state, 0) - scoreAt(state, index), suits: says(COMPARES) },
    ]),
    {
      expect: (state) => scoreAt(state, 0),
      suits: (column) => column.closes && isShared(column),
    },
    { expect: (state) => sum(scoresOf(state)), suits: says(POOLS) },
    {
      expect: (state, { owner = 0 }) => 1 + ranked(state).indexOf(item(scoresOf(state), owner)),
      suits: (column) => isInRow(column) && RANK.test(column.words),
    },
  ]
}

/** What a program may say about how the seats stand, beyond each one's own score. */
export function standings<State extends { seat: number }>(
  scoresOf: (state: State) => number[],
  seats: number,
  goal = NaN,
): Meaning<State>[] {
  const toGo = (state: State, { owner }: Sighting) =>
    goal - item(scoresOf(state), owner ?? state.seat)
  return [
    ...(seats > 1 ? comparisons(scoresOf, seats) : []),
    { expect: (state) => Math.max(...scoresOf(state)), suits: says(HIGHEST) },
    { expect: toGo, suits: says(REMAINS) },
    { expect: (state, sighting) => Math.max(0, toGo(state, sighting)), suits: says(REMAINS) },
    {
      expect: () => goal,
      suits: (column) => isInRow(column) || column.sightings.length > 1 || GOAL.test(column.words),
    },
  ]
}

/** A number that never changes is part of the wording. */
export const constant = <State>(suits: (column: Column) => boolean): Meaning<State> => ({
  expect: (_, { slot }) => valueOf(slot) ?? slot.values,
  suits: (column) =>
    suits(column) &&
    column.sightings.length > 2 &&
    new Set(column.sightings.map(({ slot }) => String(slot.values))).size === 1,
})
