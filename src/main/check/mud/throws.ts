import type { TurnRules } from '@shared/games/mud'
import { item } from '@shared/lists'
import { areAlike, placeOf, valueOf, type Line, type Slot } from '../reading/lines'
import { anyOf, THROWING } from '../reading/vocabulary'

export interface Throw {
  slot: Slot
  /** The dice that were thrown, without any stuck ones that are shown again. */
  faces: number[]
  /** How many were free to be thrown: 0 if the last turn was over. */
  due: number
  /** Every die was thrown, as at the start of a turn. */
  isFresh: boolean
  free: number[]
  /** All that have stuck in this turn. */
  aside: number[]
}

/** Which places in the output show throws, and whether they show the stuck dice again. */
interface Style {
  places: Set<string>
  reprints: boolean
}

/** Enough for six players with several wordings each. */
const MOST_PLACES = 40

/** The list without the stuck dice, which may be shown as 0. Undefined if it lacks one. */
function without(shown: number[], aside: number[]): number[] | undefined {
  const rest = [...shown]
  for (const face of aside) {
    const at = rest.includes(0) ? rest.indexOf(0) : rest.indexOf(face)
    if (at < 0) return undefined
    rest.splice(at, 1)
  }
  return rest
}

function throwAfter(
  last: Throw | undefined,
  slot: Slot,
  rules: TurnRules,
  reprints: boolean,
): Throw {
  const due = last?.free.length ?? 0
  const earlier = last && due > 0 ? last.aside : []
  const isWhole = slot.values.length === rules.dice
  const faces = (reprints && isWhole && without(slot.values, earlier)) || slot.values
  const isFresh = faces.length === rules.dice
  const stuck = faces.filter((face) => rules.stuckFaces.includes(face))
  const free = faces.filter((face) => !rules.stuckFaces.includes(face))
  return { slot, faces, due, isFresh, free, aside: [...(isFresh ? [] : earlier), ...stuck] }
}

/** The lists that a program might print about a throw. */
export const echoesOf = ({ faces, free, aside }: Throw, { stuckFaces }: TurnRules): number[][] => [
  faces,
  free,
  aside,
  faces.filter((face) => stuckFaces.includes(face)),
  [...aside, ...free],
  aside.slice(0, aside.length + free.length - faces.length),
]

export const fits = ({ faces, due }: Throw, { dice }: TurnRules): boolean =>
  faces.length === (due || dice)

function echoes(slot: Slot, last: Throw | undefined, rules: TurnRules): boolean {
  if (!last) return false
  const isDetail = valueOf(slot) === last.free.length || last.faces.includes(valueOf(slot) ?? 0)
  return isDetail || echoesOf(last, rules).some((echo) => areAlike(echo, slot.values))
}

interface Candidate {
  slot: Slot
  place: string
  /** What it counts against a reading that can make nothing of it. */
  weight: number
}

interface Reading {
  style: Style
  throws: Throw[]
  misfits: number
}

function follow(candidates: Candidate[], style: Style, rules: TurnRules): Reading {
  const throws: Throw[] = []
  let misfits = 0
  for (const { slot, place, weight } of candidates) {
    const last = throws.at(-1)
    if (style.places.has(place)) {
      const next = throwAfter(last, slot, rules, style.reprints)
      throws.push(next)
      if (!fits(next, rules)) misfits += next.isFresh ? 0.5 : 1
      // The stuck dice, listed at the end of a turn, would pass for a whole turn.
      else if (next.faces.length > 2 && echoes(slot, last, rules)) misfits += 0.3
    } else if (weight > 0 && !echoes(slot, last, rules)) misfits += weight
  }
  const last = throws.at(-1)
  return { style, throws, misfits: last ? misfits + Math.sign(last.free.length) : Infinity }
}

/** The places whose lists are mostly news, and not echoes of the list before. */
function placesWithNews(candidates: Candidate[], rules: TurnRules, reprints: boolean) {
  const votes = new Map<string, number>()
  let last: Throw | undefined
  for (const { slot, place } of candidates.filter(
    ({ slot }) => slot.values.length >= Math.min(2, rules.dice),
  )) {
    const isNews = !echoes(slot, last, rules) && (last ?? slot.values.length >= rules.dice)
    if (isNews) last = throwAfter(last, slot, rules, reprints)
    votes.set(place, (votes.get(place) ?? 0) + (isNews ? 1 : -1))
  }
  return new Set(votes.keys().filter((place) => (votes.get(place) ?? 0) >= 0))
}

const isCount = ({ values, label, unit, isAttached }: Slot) =>
  values.length === 1 &&
  ((isAttached && /(round|turn|game|of|player)$/.test(label)) ||
    /^(di[ce]|left|more|p(oin)?ts?\b)/.test(unit) ||
    (!label && /^(stuck|free)/.test(unit)))

/** The slots in places that only ever have small numbers, with the commonest places first. */
function candidatesIn(lines: Line[]): { candidates: Candidate[]; places: string[] } {
  const all = lines.flatMap(({ slots }) =>
    slots
      .filter((slot) => !isCount(slot))
      .map((slot) => {
        const isToldThrown = THROWING.test(slot.label) && !slot.unit.startsWith('di')
        return {
          slot,
          place: placeOf(slot),
          weight: slot.values.length > 1 ? 0.9 : isToldThrown ? 0.4 : 0,
        }
      }),
  )
  const places = [...Map.groupBy(all, ({ place }) => place)]
    .filter(([, some]) =>
      some.every(({ slot }) => slot.values.every((face) => face >= 0 && face <= 9)),
    )
    .filter(([, some]) => some.some(({ slot }) => slot.values.some(Boolean)))
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_PLACES)
    .map(([place]) => place)
  const kept = new Set(places)
  return {
    candidates: all.filter(({ place, slot }) => kept.has(place) && slot.values.length > 0),
    places,
  }
}

const KEPT = anyOf('again to_\\w+ left kept keep\\w* free remain\\w* still next')

/** Kept dice, taken for a throw, would excuse a program that scores them after a spoilt one. */
const isEchoOnly = (throws: Throw[], place: string, rules: TurnRules) =>
  throws.every(({ slot }, index) => {
    if (placeOf(slot) !== place) return true
    const isToldThrown =
      THROWING.test(slot.label) &&
      !/dice$/.test(slot.label) &&
      !KEPT.test(`${slot.label} ${slot.unit}`)
    return !isToldThrown && echoes(slot, throws[index - 1], rules)
  })

/** The ways to read the throws, from the one whose lengths the rules explain best. */
export function* throwsIn(lines: Line[], rules: TurnRules): Generator<Throw[], undefined> {
  const { candidates, places } = candidatesIn(lines)

  function toggled({ style }: Reading, place: string): Reading | undefined {
    const other = { ...style, places: style.places.symmetricDifference(new Set([place])) }
    const tried = follow(candidates, other, rules)
    // A count can stand in for a last die now and then, but not every time it is printed.
    const isSound = tried.throws.every((one) => fits(one, rules) || placeOf(one.slot) !== place)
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
    return best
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
    if (tried && tried.misfits < best.misfits + 1 && !isEchoOnly(tried.throws, place, rules))
      yield tried.throws
  }
}

export const likeliestThrows = (lines: Line[], rules: TurnRules): Throw[] =>
  throwsIn(lines, rules).next().value ?? []
