import type { Parity } from '@shared/games/race'
import type { Span } from '../reading/cast'
import { isSlot, repeatsOpening, valueOf, type Line, type Slot } from '../reading/lines'
import { anyOf, THROWING } from '../reading/vocabulary'
import { asksForCall, callOn } from './calls'

export interface Turn extends Span {
  roll: Slot
  /** The line that asks for a call, or gives it. */
  asked?: Line
  call?: { parity: Parity; line: Line }
  second?: Slot
}

const SECOND = anyOf('second # next chance bonus extra new another again decid\\w+ re-?roll(s|ed)?')
const NOT_A_DIE = anyOf(
  'spaces? squares? steps? places? position tiles? cells? forwards? back(wards?)? moves? moved',
)

export const faceOf = (slot: Slot | undefined): number => (slot && valueOf(slot)) ?? 0

/** Whether a number's words call it a die. */
export function isToldRolled({ label, unit }: Slot): boolean {
  const near = label.split(' ').slice(-5).join(' ').split(NOT_A_DIE).at(-1) ?? ''
  const isPlace = /\b(to|at|is on|now on)$/.test(near) || NOT_A_DIE.test(unit.split(' ')[0] ?? '')
  return (THROWING.test(near) || /\b(got|gets)( an?)?$/.test(near)) && !isPlace
}

/** Of the numbers after a call, the one that is the second die, and not the first said again. */
function secondAmong(slots: Slot[], roll: Slot): Slot | undefined {
  const isResult = ({ label, unit }: Slot) =>
    /^(which )?is (an )?(odd|even)/.test(unit) ||
    /\b(it|that|number|result)( is| was)?( an?)?$/.test(label)
  const dice = slots.filter((slot) => isToldRolled(slot) || isResult(slot))
  return (
    dice.find(({ label }) => SECOND.test(label)) ??
    dice.find((slot) => faceOf(slot) !== faceOf(roll)) ??
    dice[0]
  )
}

/** The numbers of a line before and after its word "odd" or "even". */
function aroundCall({ tokens }: Line): [Slot[], Slot[]] {
  const at = tokens.findIndex((token) => !isSlot(token) && /^(odd|even|o|e)s?$/.test(token.key))
  return [tokens.slice(0, at).filter(isSlot), tokens.slice(at).filter(isSlot)]
}

/** The turns, given which numbers are rolls. The die after a call is its second one. */
export function turnsIn(lines: Line[], isRoll: (slot: Slot) => boolean): Turn[] {
  const firstRoll = lines.find(({ slots }) => slots.some(isRoll))
  const isRepeat = repeatsOpening(lines, firstRoll)
  const turns: Turn[] = []
  for (const line of lines.filter((line) => !isRepeat(line))) {
    let turn = turns.at(-1)
    const call = callOn(line)
    const isAsking = call !== undefined || asksForCall(line)
    const isAwaiting = turn?.asked && !turn.second
    const [before, after] = isAwaiting
      ? [[], line.slots]
      : isAsking
        ? aroundCall(line)
        : [line.slots, []]

    const roll = before.find(isRoll)
    // "You rolled a 3, so odd or even?" may only say the roll again.
    const isSaidAgain =
      isAsking &&
      turn?.last.index === line.index - 1 &&
      !turn.asked &&
      faceOf(roll) === faceOf(turn.roll)
    if (roll && !isSaidAgain) turns.push((turn = { first: line, last: line, roll }))
    if (!turn || turn.second) continue

    if (isAsking) turn.asked ??= line
    if (call) turn.call = { parity: call, line }
    turn.second = secondAmong(after, turn.roll) ?? after.find(isRoll)
    if (turn.second) turn.last = line
  }
  return turns
}
