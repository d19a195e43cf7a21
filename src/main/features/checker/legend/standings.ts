import { item } from '@shared/lists'
import { valueOf } from '../fields/line'
import type { Moment, Turn } from '../judge/game'
import { isOwned, says, type Column } from './columns'
import type { Meaning } from './reader'
import { COMPARES, GOAL, HIGHEST, REMAINS } from './words'

const ranked = ({ totals }: Moment) => totals.toSorted((a, b) => b - a)
const lead = (moment: Moment) => item(ranked(moment), 0) - (ranked(moment)[1] ?? NaN)
const isInRow = ({ isAlone }: Column) => !isAlone

/** What a program for any game may say of how it stands, beyond each player's own score. */
export function standings<T extends Turn, Rules>(
  goalOf: (rules: Rules) => number,
  isPlain: (column: Column) => boolean,
): Record<string, Meaning<T, Rules>> {
  const role = 'nothing'
  return {
    bestTotal: {
      role,
      expect: (moment) => ranked(moment)[0],
      sounds: (column) => says(HIGHEST)(column) || (column.closes && !isOwned(column)),
    },
    margin: { role, expect: lead, sounds: says(COMPARES) },
    wayToGo: {
      role,
      expect: ({ totals, rules }, seat, field) =>
        Math.max(Math.min(0, valueOf(field)), goalOf(rules) - item(totals, seat)),
      sounds: says(REMAINS),
    },
    goal: {
      role,
      expect: ({ rules }) => goalOf(rules),
      sounds: (column) => isInRow(column) || column.sightings.length > 1 || says(GOAL)(column),
    },
    turnCount: { role, expect: ({ turnNumber }) => turnNumber, sounds: isPlain },
    roundCount: {
      role,
      expect: ({ turnNumber, game }) => Math.ceil(turnNumber / game.seats.length),
      sounds: isPlain,
    },
    // A number that never changes is part of the wording.
    constant: {
      role,
      expect: (_, __, { values }) => values,
      suits: ({ sightings, field }) =>
        sightings.length > 2 &&
        sightings.every((one) => String(one.field.values) === String(field.values)),
      sounds: isPlain,
    },
  }
}
