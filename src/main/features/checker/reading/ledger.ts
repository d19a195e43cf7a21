import { item } from '@shared/lists'
import type { Phrase } from '@shared/messages/phrase'
import type { Column, Sighting } from './columns'
import { areAlike, valueOf } from './lines'

/** Something that a column might be showing. */
export interface Meaning<State> {
  expect: (state: State, sighting: Sighting) => number | number[] | undefined
  suits?: (column: Column) => boolean
  /** The rules that a right column of these shows to be kept. */
  proves?: string[]
}

/** A meaning that the rules are about, such as a score. A column of these can be at fault. */
export interface Figure<State> extends Meaning<State> {
  proves: string[]
  note: (value: number) => Phrase
  /** Goes on from the program's own number, so that one mistake is not found again and again. */
  adopt: (state: State, sighting: Sighting, value: number) => State
  /** `last` is where its column last showed the same player's number. */
  blame: (state: State, sighting: Sighting, value: number, last?: Sighting) => Blame
}

export interface Blame {
  code: string
  message: Phrase
  /** It is a mistake that programs often make. */
  isKnown: boolean
  /** It may be only a way of showing the right number. */
  isArguable?: boolean
}

/** A game's numbers as the rules make them, and what a program might print of them. */
export interface Ledger<State> {
  start: State
  steps: number
  seats: number
  step: (state: State, at: number) => State
  figures: Figure<State>[]
  /** Counts and echoes, which no fault is ever about. */
  details: Meaning<State>[]
  /** Readings that would excuse a mistake, unless another column has the figures right. */
  excuses: Meaning<State>[]
  /** Readings that may be a mistake or a manner of speaking, and so are only ever a doubt. */
  lapses: Meaning<State>[]
  /** Whether a column's words call it one of the figures. */
  isLabelled: (column: Column) => boolean
  /** Tells apart moments at which one wording may show different figures. */
  phaseOf: (state: State) => unknown
}

export const known = (code: string, message: Phrase): Blame => ({ code, message, isKnown: true })

export const suits = <State>(meaning: Meaning<State>, column: Column): boolean =>
  meaning.suits?.(column) ?? true

/** `states` has the game before its first step, and after each. */
export const firstMiss = <State>(
  meaning: Meaning<State>,
  column: Pick<Column, 'sightings'>,
  states: State[],
) =>
  column.sightings.find((sighting) => {
    const expected = meaning.expect(item(states, sighting.at), sighting)
    return typeof expected === 'number'
      ? expected !== valueOf(sighting.slot)
      : expected === undefined || !areAlike(expected, sighting.slot.values)
  })

export const explains = <State>(meaning: Meaning<State>, column: Column, states: State[]) =>
  !firstMiss(meaning, column, states) && suits(meaning, column)

/** The line at which the meaning that lasts longest stops explaining a column. */
export function puzzleIn<State>(ledger: Ledger<State>, column: Column, states: State[]): number {
  const first = item(column.sightings, 0).slot.line.number
  return [...ledger.figures, ...ledger.details, ...ledger.excuses].reduce((latest, meaning) => {
    const miss = firstMiss(meaning, column, states)?.slot.line.number ?? 0
    return miss > latest && suits(meaning, column) ? miss : latest
  }, first)
}
