import { item } from '@shared/lists'
import { ownersIn } from './cast'
import type { Game } from './games'
import { isSlot, isWithin, lastWords, PIPS, valueOf, type Line, type Slot } from './lines'
import { anyOf, ASIDE, COUNTER } from './vocabulary'

/** A number as it was printed at one moment of a game. */
export interface Sighting {
  slot: Slot
  /** How many of the game's steps it follows. */
  at: number
  /** The seat that its line gives it to. */
  owner: number | undefined
}

/** All that one place in one `print` showed. Whatever it means, it means it every time. */
export interface Column {
  sightings: Sighting[]
  /** Those of its first slot. */
  label: string
  unit: string
  /** The words around it. */
  words: string
  /** It is printed before the first dice too, so it may look ahead to the next turn. */
  opens: boolean
  /** It is printed only after the last dice. */
  closes: boolean
  /** Its line has no other number. */
  isAlone: boolean
  /** The words that lead to it, where it is in a board of nothing but names and numbers. */
  heading?: string
}

export function columnOf(sightings: Sighting[], steps: number): Column {
  const { label, unit, line, index } = item(sightings, 0).slot
  // In "Turn 1 score: 10" the word before the first number belongs to the second too.
  const isTerse = index > 0 && label.split(' ').length < 3 && !unit
  const lead = isTerse ? lastWords(item(line.slots, 0).label, 1) : ''
  return {
    sightings,
    label,
    unit,
    words: `${lead} ${label} ${unit}`.trim(),
    opens: sightings.some(({ at }) => at === 0),
    closes: sightings.every(({ at }) => at === steps),
    isAlone: line.slots.length === 1,
  }
}

/** A list with a number for each seat, as if each stood alone beside its player's name. */
export function bySeat(column: Column, seats: number): Column {
  const isOfAll = seats > 1 && column.sightings.every(({ slot }) => slot.values.length === seats)
  if (!isOfAll || mightBeDice(column)) return column
  const sightings = column.sightings.flatMap(({ slot, at }) =>
    slot.values.map((value, owner) => ({ slot: { ...slot, values: [value] }, at, owner })),
  )
  return { ...column, sightings, label: '', unit: '', isAlone: true }
}

const SUPPOSES = anyOf('if unless otherwise could might')
const CORRECTS = anyOf(
  "(to|at)_(the_)?start resets? set_to off_the below behind negative cannot can't",
)

/** "If you are right you move to 6" says where nobody is yet, and "-6" may be taken back at once. */
const isNoClaim = (slot: Slot, next: Line | undefined) =>
  SUPPOSES.test(slot.label) || ((valueOf(slot) ?? 0) < 0 && CORRECTS.test(next?.wording ?? ''))

/** A move that is counted out, line by line, claims only where it ends. */
const countsOn = ({ slot, at, owner }: Sighting, next: Sighting | undefined) =>
  next?.at === at &&
  next.owner === owner &&
  next.slot.line.index === slot.line.index + 1 &&
  Math.abs((valueOf(next.slot) ?? NaN) - (valueOf(slot) ?? NaN)) === 1

const BOARD = /^(?:([^@#]+) |# )?@ #(?: @ #)*$/

function headingOf(line: Line, { lines, cast }: Game): string | undefined {
  const [isBoard, lead] = BOARD.exec(cast.shapeOf(line)) ?? []
  if (!isBoard) return undefined
  const above = lines[line.index - item(lines, 0).index - 1]
  return lead ?? (above?.slots.length === 0 ? above.wording : undefined)
}

/** A number between the dice of one line is about those before it. */
function diceToCome({ line, index }: Slot, thrown: Set<Slot>): number {
  if (line.slots.length < 3) return 0
  const dice = line.slots.filter((slot) => thrown.has(slot))
  const later = dice.filter((die) => die.index > index).length
  return later < dice.length ? later : 0
}

/** The game's numbers that are not its dice, by column. Each of `dice` ends a step. */
export function columnsOf(game: Game, dice: Slot[]): Column[] {
  const { lines, cast, seats } = game
  const thrown = new Set(dice)
  const columns = new Map<string, Sighting[]>()
  let at = 0
  for (const [place, line] of lines.entries()) {
    while ((dice[at]?.line.index ?? Infinity) <= line.index) at++
    const numbers = line.slots.filter(
      (slot) => !thrown.has(slot) && !isNoClaim(slot, lines[place + 1]),
    )
    const owners = numbers.length > 0 && seats.length > 1 ? ownersIn(line, cast) : []
    for (const slot of numbers) {
      const seat = seats.findIndex((name) => name === owners[slot.index])
      const sighting = {
        slot,
        at: at - diceToCome(slot, thrown),
        owner: seat < 0 ? undefined : seat,
      }
      const key = `${slot.index} ${cast.shapeOf(line)}`
      if (!columns.get(key)?.push(sighting)) columns.set(key, [sighting])
    }
  }
  // What is said only before the game, such as its rules, is no claim about it.
  return [...columns.values()]
    .filter((sightings) => sightings.some(({ at }) => at > 0))
    .map((all) => all.filter((sighting, index) => !countsOn(sighting, all[index + 1])))
    .map((sightings) => ({
      ...columnOf(sightings, dice.length),
      heading: headingOf(item(sightings, 0).slot.line, game),
    }))
}

const POINTS = /^p(oin)?t/
const COUNTED = /^(di[ce]|left|stuck|free|space|square|step|p(oin)?t)/
const COUNTS = /(^| )(left|stuck|remaining)$/
/** A count of rounds or games may be ahead of the dice by this much. */
const SMALL_COUNT = 10

export const says =
  (pattern: RegExp) =>
  ({ words }: Column): boolean =>
    pattern.test(words)

export const isAllZero = ({ sightings }: Column): boolean =>
  sightings.every(({ slot }) => !slot.values.some(Boolean))

export const isOwned = ({ sightings }: Column): boolean =>
  sightings.every(({ owner }) => owner !== undefined)

export const isNobodys = ({ sightings }: Column): boolean =>
  sightings.every(({ owner }) => owner === undefined)

/** Words that lead on to another number, as in "71 average 23.7", are that number's. */
export const isAside = ({ label, unit }: Column): boolean =>
  ASIDE.test(lastWords(label, 4)) || (ASIDE.test(unit) && !unit.endsWith('#'))

/** In "High scores: Ana scored 50" the words that matter are far from the number. */
export function followsAside({ sightings }: Column): boolean {
  const { slot } = item(sightings, 0)
  const before = slot.line.tokens.slice(0, slot.line.tokens.indexOf(slot))
  return before.some((token) => !isSlot(token) && ASIDE.test(token.key))
}

export const isAmongAsides = ({ sightings }: Column): boolean =>
  ASIDE.test(item(sightings, 0).slot.line.wording)

/** "Wins by 14" is nobody's score, even when somebody has as many. */
export const isMargin = ({ label, isAlone }: Column): boolean =>
  isAlone && /(wins?|won|winning|leads?|leading|ahead) by$/.test(label)

/** "Round 2" needs no explaining, however the program counts. */
export const isCounter = ({ label, unit, sightings }: Column): boolean =>
  COUNTER.test(label) &&
  !POINTS.test(unit) &&
  sightings.every(
    ({ slot, at }) => slot.isAttached && (valueOf(slot) ?? NaN) <= Math.max(at + 1, SMALL_COUNT),
  )

export const mightBeDice = ({ sightings }: Column): boolean =>
  sightings.every(
    ({ slot: { values, label, unit } }) =>
      values.every((value) => isWithin(value, PIPS)) &&
      (values.length > 1 || !(COUNTED.test(unit) || COUNTS.test(label))),
  )
