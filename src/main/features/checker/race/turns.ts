import { PARITIES, type Parity } from '@shared/games/race'
import type { Span } from '../reading/cast'
import {
  isSlot,
  isWithin,
  lastWords,
  PIPS,
  repeatsOpening,
  valueOf,
  type Line,
  type Slot,
} from '../reading/lines'
import { anyOf } from '../reading/vocabulary'
import { asksForCall, callOn, fallOn, outcomeOn, retypedOn } from './calls'
import { isToldMoved, isToldRolled } from './rolls'

export interface Turn extends Span {
  roll: Slot
  /** The line that asks for a call, or gives it. */
  asked?: Line
  call?: { parity: Parity; line: Line }
  second?: Slot
  /** The second die's parity, where that is all that is shown of it. */
  fell?: Parity
  /** What the program says of the call. */
  isToldRight?: boolean
}

const SECOND = anyOf('second # next chance bonus extra new another again decid\\w+ re-?roll(s|ed)?')
const PARITY = /^(odd|even|o|e)s?$/
const HAS_PARITY = /^(which )?is (not )?(an )?(odd|even)/
const RESULT = /\b(it|that|number|result)( is| was)?( an?)?$|\b(second|saw|sees)$/

export const faceOf = (slot: Slot | undefined): number => (slot && valueOf(slot)) ?? 0

/** By the call and the second die, or else by the program's word. */
export function isRight({ call, second, fell, isToldRight }: Turn): boolean | undefined {
  if (call && second) return PARITIES[call.parity].includes(faceOf(second))
  return call && fell ? call.parity === fell : isToldRight
}

const isResult = ({ label, unit }: Slot) =>
  HAS_PARITY.test(unit) || RESULT.test(label) || (lastWords(label, 1) === 'a' && !unit)

/** Of the numbers after a call, the one that is the second die, and not the first said again. */
function secondAmong(slots: Slot[], roll: Slot): Slot | undefined {
  const dice = slots.filter((slot) => isToldRolled(slot) || isResult(slot))
  return (
    dice.find(({ label }) => SECOND.test(label)) ??
    dice.find((slot) => faceOf(slot) !== faceOf(roll)) ??
    dice[0]
  )
}

/** In a row of bare numbers, the second die stands between the call and the space. */
function secondInRow([next, ...rest]: Slot[], roll: Slot): Slot | undefined {
  const isBare = next?.line === roll.line && PARITY.test(next.label) && !next.unit
  return isBare && rest.length > 0 ? next : undefined
}

/** The numbers of a line before and after its word "odd" or "even". */
function aroundCall({ tokens }: Line): [Slot[], Slot[]] {
  const at = tokens.findIndex((token) => !isSlot(token) && PARITY.test(token.key))
  return [tokens.slice(0, at).filter(isSlot), tokens.slice(at).filter(isSlot)]
}

/** "You rolled a 3, so odd or even?" may only say the roll again. */
const saysAgain = (roll: Slot, turn: Turn | undefined) =>
  turn?.last.index === roll.line.index - 1 && !turn.asked && faceOf(roll) === faceOf(turn.roll)

/** A number that is neither die shows that the racer has moved, so no second die is coming. */
const showsMove = ({ slots }: Line, { roll, fell }: Turn) =>
  slots.some((slot) => fell !== undefined || faceOf(slot) !== faceOf(roll))

/** The turns, given which numbers are rolls. The die after a call is its second one. */
function turnsWith(lines: Line[], rolls: Set<Slot>): Turn[] {
  const isRoll = (slot: Slot) => rolls.has(slot)
  const firstRoll = lines.find(({ slots }) => slots.some(isRoll))
  if (!firstRoll) return []
  const isRepeat = repeatsOpening(lines, firstRoll)
  const turns: Turn[] = []
  /** The turn whose chance has been offered, and not yet settled. */
  let open: Turn | undefined

  function settle(turn: Turn, line: Line, slots: Slot[], isAsking: boolean): void {
    const { roll } = turn
    turn.second = secondAmong(slots, roll) ?? slots.find(isRoll) ?? secondInRow(slots, roll)
    if (turn.second) turn.last = line
    else if (!isAsking) turn.fell ??= fallOn(line)
    if (turn.second || (!isAsking && showsMove(line, turn))) open = undefined
  }

  for (const line of lines.filter((line) => !isRepeat(line))) {
    let turn = turns.at(-1)
    // "Even" under a call that has been made is how the die fell.
    const isFall = open?.call?.line.index === line.index - 1 && line.words.length === 1
    const retyped = open && !open.call ? retypedOn(line) : undefined
    const call = isFall ? undefined : (callOn(line) ?? retyped)
    const isAsking = call !== undefined || asksForCall(line)
    const [before, after] = open ? [[], line.slots] : isAsking ? aroundCall(line) : [line.slots, []]

    const roll = before.find(isRoll)
    if (roll && !(isAsking && saysAgain(roll, turn)))
      turns.push((turn = { first: line, last: line, roll }))
    if (!turn) continue

    if (isAsking && !turn.second) {
      turn.asked ??= line
      if (call) turn.call = { parity: call, line }
      open = turn
    }
    if (open) settle(open, line, after, isAsking)
    if (turn.second && line.index <= turn.last.index + 1) turn.isToldRight ??= outcomeOn(line)
  }
  return turns
}

/** Second dice in unknown words: a face follows every call, in words that are used nowhere else. */
function untoldSeconds(lines: Line[], turns: Turn[]): Slot[] {
  const called = turns.filter(({ call }) => call)
  if (called.length < 2 || called.some(({ second, fell }) => second ?? fell)) return []
  const wordOf = ({ label }: Slot) => lastWords(label, 1)
  const found = called.flatMap(({ call }) => {
    const next = call && (aroundCall(call.line)[1][0] ?? lines[call.line.index + 1]?.slots[0])
    return next && isWithin(faceOf(next), PIPS) && !isToldMoved(next) ? next : []
  })
  const word = found[0] && wordOf(found[0])
  const alike = lines.flatMap(({ slots }) => slots.filter((slot) => wordOf(slot) === word))
  const isOwnPlace = alike.length === called.length && alike.every((slot) => found.includes(slot))
  const isNews = found.some((slot, at) => faceOf(slot) !== faceOf(called[at]?.roll))
  return word && isOwnPlace && isNews ? found : []
}

export function turnsIn(lines: Line[], rolls: Set<Slot>): Turn[] {
  const turns = turnsWith(lines, rolls)
  const seconds = untoldSeconds(lines, turns)
  return seconds.length > 0 ? turnsWith(lines, rolls.union(new Set(seconds))) : turns
}
