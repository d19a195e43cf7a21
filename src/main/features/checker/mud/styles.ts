import type { TurnRules } from '@shared/games/mud'
import { isWithin, type Line, type Slot } from '../reading/lines'
import { remembering } from '../reading/remembering'
import { anyOf, THROWING } from '../reading/vocabulary'
import { echoes, fits, throwAfter, type Throw } from './throws'

/** Which places in the output show throws, and whether they show the stuck dice again. */
interface Style {
  places: Set<string>
  reprints: boolean
}

/** Enough for six players with several wordings each. */
const MOST_PLACES = 40

/** What each thing that a style leaves unexplained counts against it. */
const COST = { miscount: 1, list: 0.9, earlyEnd: 0.5, toldDie: 0.4, echoAsThrow: 0.3 }

const DIGITS = { min: 0, max: 9 }

interface Candidate {
  slot: Slot
  /** What it counts against a reading that can make nothing of it. */
  weight: number
  /** Its place has lists of scores as well, as when both are printed bare. */
  mayBeScores: boolean
}

interface Reading {
  style: Style
  throws: Throw[]
  misfits: number
}

/** A turn that is all stuck at once can match the last turn's stuck dice by chance. Its words tell. */
function isEcho(slot: Slot, last: Throw | undefined, { dice }: TurnRules): boolean {
  const mayStartTurn = last?.free.length === 0 && !last.isFresh && slot.values.length === dice
  return echoes(slot, last) && !(mayStartTurn && /(roll(s|ed)|threw|throws)$/.test(slot.label))
}

function follow(candidates: Candidate[], style: Style, rules: TurnRules): Reading {
  const throws: Throw[] = []
  let misfits = 0
  for (const { slot, weight, mayBeScores } of candidates) {
    const last = throws.at(-1)
    if (mayBeScores && !last?.free.length && slot.values.length !== rules.dice) continue
    if (style.places.has(slot.place)) {
      const next = throwAfter(last, slot, rules, style.reprints)
      throws.push(next)
      if (!fits(next, rules)) misfits += next.isFresh ? COST.earlyEnd : COST.miscount
      // The stuck dice, listed at the end of a turn, would pass for a whole turn.
      else if (next.faces.length > 2 && isEcho(slot, last, rules)) misfits += COST.echoAsThrow
    } else if (weight > 0 && !isEcho(slot, last, rules)) misfits += weight
  }
  const last = throws.at(-1)
  return { style, throws, misfits: last ? misfits + Math.sign(last.free.length) : Infinity }
}

/** The places whose lists are mostly news, and not echoes of the list before. */
function placesWithNews(candidates: Candidate[], rules: TurnRules, reprints: boolean) {
  const votes = new Map<string, number>()
  let last: Throw | undefined
  const lists = candidates.filter(({ slot }) => slot.values.length >= Math.min(2, rules.dice))
  for (const { slot } of lists) {
    const isNews = !isEcho(slot, last, rules) && (last ?? slot.values.length >= rules.dice)
    if (isNews) last = throwAfter(last, slot, rules, reprints)
    votes.set(slot.place, (votes.get(slot.place) ?? 0) + (isNews ? 1 : -1))
  }
  return new Set(votes.keys().filter((place) => (votes.get(place) ?? 0) >= 0))
}

const NUMBERED = /(round|turn|game|of|player)$/
const COUNTED = /^(di[ce]|left|more|(point|pt|roll|throw|turn|round)s\b|point\b)/
const STATE = /^(stuck|free)/

function isCount({ values, label, unit, isAttached }: Slot): boolean {
  if (values.length !== 1) return false
  return (isAttached && NUMBERED.test(label)) || COUNTED.test(unit) || (!label && STATE.test(unit))
}

function weightOf({ values, label, unit }: Slot): number {
  if (values.length > 1) return COST.list
  return THROWING.test(label) && !unit.startsWith('di') ? COST.toldDie : 0
}

const isSmall = ({ values }: Slot) => values.every((value) => isWithin(value, DIGITS))
const isListOfScores = (slot: Slot) => slot.values.length > 1 && !slot.label && !isSmall(slot)

/** "1 2 3 4" above the faces only numbers the dice. */
const numbersDice = (slots: Slot[]) =>
  slots.length > 1 &&
  slots.some(({ values }) => values.length > 2) &&
  slots.every(({ values }) => values.every((value, at) => value === at + 1))

const mayShowDice = (slots: Slot[]) =>
  slots.every(isSmall) && slots.some(({ values }) => values.some(Boolean)) && !numbersDice(slots)

/** The slots in places that only ever have small numbers, with the commonest places first. */
const candidatesIn = remembering((lines: Line[]) => {
  const all = lines.flatMap((line) => line.slots)
  const slots = all.filter((slot) => !isCount(slot) && !isListOfScores(slot))
  const ofScores = new Set(all.filter(isListOfScores).map(({ place }) => place))
  const places = [...Map.groupBy(slots, ({ place }) => place)]
    .filter(([, some]) => mayShowDice(some))
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_PLACES)
    .map(([place]) => place)
  const kept = new Set(places)
  const candidates = slots
    .filter(({ place, values }) => kept.has(place) && values.length > 0)
    .map((slot) => ({ slot, weight: weightOf(slot), mayBeScores: ofScores.has(slot.place) }))
  return { candidates, places }
})

const KEPT = anyOf('again to_\\w+ left kept keep\\w* free remain\\w* still next')

const isToldThrown = ({ label, unit }: Slot) =>
  THROWING.test(label) && !label.endsWith('dice') && !KEPT.test(`${label} ${unit}`)

/** Kept dice, taken for a throw, would excuse a program that scores them after a spoilt one. */
const isEchoOnly = (throws: Throw[], place: string) =>
  throws.every(
    ({ slot }, index) =>
      slot.place !== place || (!isToldThrown(slot) && echoes(slot, throws[index - 1])),
  )

/** The ways to read the throws, from the one whose lengths the rules explain best. */
export function* throwsIn(lines: Line[], rules: TurnRules): Generator<Throw[], undefined> {
  const { candidates, places } = candidatesIn(lines)

  function toggled({ style }: Reading, place: string): Reading | undefined {
    const other = { ...style, places: style.places.symmetricDifference(new Set([place])) }
    const tried = follow(candidates, other, rules)
    // A count can stand in for a last die now and then, but not every time it is printed.
    const isSound = tried.throws.every((one) => fits(one, rules) || one.slot.place !== place)
    return isSound ? tried : undefined
  }

  function settled(reprints: boolean): Reading {
    const style = { places: placesWithNews(candidates, rules, reprints), reprints }
    let best = follow(candidates, style, rules)
    for (let before; best.misfits > 0 && best !== before;) {
      before = best
      for (const place of places) {
        const tried = toggled(best, place)
        if (tried && tried.misfits < best.misfits) best = tried
      }
    }
    return withWholeLines(best)
  }

  /** A line that shows a whole turn has a new place for each throw, however long it goes on. */
  function withWholeLines(reading: Reading): Reading {
    const slots = reading.throws.map(({ slot }) => slot)
    const later = slots.filter(({ line }, index) => line === slots[index - 1]?.line)
    if (later.length === 0) return reading
    const firsts = new Map(slots.toReversed().map(({ line, index }) => [line, index]))
    const labels = new Set(later.map(({ label }) => label))
    const more = candidates.flatMap(({ slot: { line, index, label, place } }) =>
      labels.has(label) && index > (firsts.get(line) ?? Infinity) ? place : [],
    )
    const style = { ...reading.style, places: reading.style.places.union(new Set(more)) }
    const tried = follow(candidates, style, rules)
    return tried.misfits <= reading.misfits ? tried : reading
  }

  const plain = settled(false)
  const reprinted = plain.misfits > 0 ? settled(true) : plain
  const best = reprinted.misfits < plain.misfits ? reprinted : plain
  yield best.throws
  // A turn that ends too soon can look like stuck dice shown again, and the other way round.
  const isReprinted = reprinted.throws.some(
    ({ slot, faces }) => faces !== slot.values && faces.length < rules.dice,
  )
  if (isReprinted) yield (best === plain ? reprinted : plain).throws
  // Dice that all stay free leave no trace in the lengths, so only the scores can vouch for them.
  for (const place of places.filter((place) => !best.style.places.has(place))) {
    const tried = toggled(best, place)
    if (tried && tried.misfits < best.misfits + 1 && !isEchoOnly(tried.throws, place))
      yield tried.throws
  }
}

export const likeliestThrows = (lines: Line[], rules: TurnRules): Throw[] =>
  throwsIn(lines, rules).next().value ?? []
