import { item } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { columnOf, type Column, type Sighting } from './columns'
import type { Findings } from './findings'
import { areAlike, valueOf, wordsOf } from './lines'
import { ASIDE, COUNTER } from './vocabulary'

/** Something that a column might be showing. */
export interface Meaning<State> {
  expect: (state: State, sighting: Sighting) => number | number[] | undefined
  suits?: (column: Column) => boolean
}

/** A meaning that the rules are about, such as a score. A column of these can be at fault. */
export interface Figure<State> extends Meaning<State> {
  note: (value: number) => Phrase
  /** The rules that a right column of these shows to be kept. */
  proves: string[]
  /** Goes on from the program's own number, so that one mistake is not found again and again. */
  adopt: (state: State, sighting: Sighting, value: number) => State
  /** `isKnown` if it is a mistake that programs often make. */
  blame: (state: State, sighting: Sighting, value: number) => Blame
}

export interface Blame {
  code: string
  message: Phrase
  isKnown: boolean
}

/** A game's numbers as the rules make them, and what a program might print of them. */
export interface Ledger<State> {
  start: State
  steps: number
  step: (state: State, at: number) => State
  figures: Figure<State>[]
  /** Counts and echoes, which no fault is ever about. */
  details: Meaning<State>[]
  /** Readings that would excuse a mistake, unless another column has the figures right. */
  excuses: Meaning<State>[]
  /** Whether a column's words call it one of the figures. */
  isLabelled: (column: Column) => boolean
  /** Tells apart moments at which one wording may show different figures. */
  phaseOf: (state: State) => unknown
}

type Adoptions<State> = Map<number, { sighting: Sighting; figure: Figure<State> }[]>

/** The state after each step, going on from the adopted numbers, and where those differed. */
function follow<State>(ledger: Ledger<State>, adoptions: Adoptions<State>) {
  const states: State[] = []
  const slips = new Map<Sighting, Blame>()
  for (let at = 0, state = ledger.start; at <= ledger.steps; at++) {
    if (at > 0) state = ledger.step(state, at)
    const sightings = adoptions.get(at) ?? []
    for (const { sighting, figure } of sightings) {
      const value = valueOf(sighting.slot)
      if (value === undefined || value === figure.expect(state, sighting)) continue
      slips.set(sighting, figure.blame(state, sighting, value))
      state = figure.adopt(state, sighting, value)
    }
    states.push(state)
  }
  return { states, slips }
}

function adopting<State>(known: Adoptions<State>, { sightings }: Column, figure: Figure<State>) {
  const adoptions = new Map(known)
  for (const sighting of sightings.filter(({ at }) => at > 0))
    adoptions.set(sighting.at, [...(adoptions.get(sighting.at) ?? []), { sighting, figure }])
  return adoptions
}

const explains = <State>(meaning: Meaning<State>, column: Column, states: State[]) =>
  (meaning.suits?.(column) ?? true) &&
  column.sightings.every((sighting) => {
    const expected = meaning.expect(item(states, sighting.at), sighting)
    return typeof expected === 'number'
      ? expected === valueOf(sighting.slot)
      : expected !== undefined && areAlike(expected, sighting.slot.values)
  })

const isAside = ({ sightings }: Column) => ASIDE.test(wordsOf(item(sightings, 0).slot.line))

/** "Round 2" needs no explaining, however the program counts. */
const isCounter = ({ sightings }: Column) =>
  sightings.every(({ slot, at }) => {
    const counts = slot.isAttached && COUNTER.test(slot.label) && !/^p(oin)?t/.test(slot.unit)
    return counts && (valueOf(slot) ?? Infinity) <= Math.max(at + 1, 10)
  })

const mightBeDice = ({ sightings }: Column) =>
  sightings.every(
    ({ slot: { values, unit } }) =>
      values.every((value) => value >= 1 && value <= 6) &&
      (values.length > 1 || !/^(di[ce]|left|stuck|free|space|square|step|p(oin)?t)/.test(unit)),
  )

/** Explains each column by the rules, or finds the mistake in it. Gives the states as the program has them. */
export function audit<State>(
  ledger: Ledger<State>,
  columns: Column[],
  findings: Findings,
): State[] {
  let adoptions: Adoptions<State> = new Map()
  const { states: truth } = follow(ledger, adoptions)
  let states = truth

  function accept(column: Column, figure: Figure<State>, proves = figure.proves) {
    for (const code of proves) findings.seen.add(code)
    for (const { slot } of column.sightings)
      findings.note(slot.line, figure.note(valueOf(slot) ?? 0))
  }

  function isFigure(column: Column): boolean {
    const figureOf = (part: Column) => ledger.figures.find((one) => explains(one, part, states))
    const phases = Map.groupBy(column.sightings, ({ at }) => ledger.phaseOf(item(states, at)))
    const parts = figureOf(column)
      ? [column]
      : Array.from(phases.values(), (sightings) => columnOf(sightings, ledger.steps))
    const figures = parts.flatMap((part) => figureOf(part) ?? [])
    if (figures.length < parts.length) return false
    figures.forEach((figure, part) => accept(item(parts, part), figure))
    return true
  }

  const isDetail = (column: Column) =>
    isCounter(column) || ledger.details.some((detail) => explains(detail, column, states))

  /** The figure that the column comes nearest to, if it can be trusted to be one. */
  function mistakesIn(column: Column) {
    if (column.sightings.some(({ slot }) => slot.values.length !== 1)) return undefined
    const [best] = ledger.figures
      .filter((figure) => figure.suits?.(column) ?? true)
      .map((figure) => {
        const tried = adopting(adoptions, column, figure)
        const { states, slips } = follow(ledger, tried)
        const wrong = column.sightings.filter((sighting) => slips.has(sighting))
        const strange = wrong.filter((sighting) => !slips.get(sighting)?.isKnown).length
        return { figure, tried, states, slips, wrong, strange }
      })
      .sort((a, b) => 2 * a.strange + a.wrong.length - (2 * b.strange + b.wrong.length))
    if (!best) return undefined
    const telling = column.sightings.filter(({ slot }) => valueOf(slot) !== 0).length
    const mostlyFits = telling - best.strange >= Math.max(3, 0.7 * telling) && !mightBeDice(column)
    const isNamed = column.sightings.every(({ owner }) => owner !== undefined) && column.isAlone
    const isTrusted = ledger.isLabelled(column) || mostlyFits || (isNamed && best.strange === 0)
    return isTrusted ? best : undefined
  }

  // A short column of small numbers may match a figure by chance, so details are tried first.
  const open = columns.filter((column) =>
    ledger.isLabelled(column)
      ? !isFigure(column) && !isDetail(column)
      : !isDetail(column) && !isFigure(column),
  )
  const isExcused = (column: Column) =>
    isAside(column) ||
    (states !== truth && (isFigure(column) || isDetail(column))) ||
    (findings.seen.has('figures') && ledger.excuses.some((one) => explains(one, column, states)))

  function isMistaken(column: Column): boolean {
    const mistakes = mistakesIn(column)
    if (!mistakes) return false
    const isSure = states === truth || (mistakes.strange === 0 && mistakes.wrong.length > 1)
    accept(column, mistakes.figure, isSure ? mistakes.figure.proves : [])
    ;({ tried: adoptions, states } = mistakes)
    // One `print` is fed by one piece of code, so its first slip stands for the rest.
    const [first] = mistakes.wrong
    const blame = first && mistakes.slips.get(first)
    if (blame) findings.fault(first.slot.line, blame.code, blame.message, !isSure)
    findings.misfits += mistakes.strange + mistakes.wrong.length / 10
    return true
  }

  // The earliest slip is the cause, and once it is adopted the others may prove to be its effects.
  const firstSlips = new Map(
    open.map((column) => [
      column,
      mistakesIn(column)?.wrong[0]?.slot.line.index ?? Number.MAX_VALUE,
    ]),
  )
  const unexplained = open
    .sort((a, b) => (firstSlips.get(a) ?? 0) - (firstSlips.get(b) ?? 0))
    .filter((column) => !isExcused(column) && !isMistaken(column))
    .filter((column) => !isExcused(column))
  for (const column of unexplained) {
    // What follows a game, such as a menu, may have any numbers that are nobody's.
    if (column.closes && column.sightings.every(({ owner }) => owner === undefined)) continue
    const { line, values } = item(column.sightings, -1).slot
    const message = phrase('check.doubt.number', { number: values.join(' ') })
    findings.doubt(line, 'unknownNumber', message, mightBeDice(column) && !column.closes)
    findings.misfits += column.sightings.length - 1
  }
  return states
}
