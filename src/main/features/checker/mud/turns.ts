import type { TurnRules } from '@shared/games/mud'
import { item } from '@shared/lists'
import { say } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import type { Span } from '../reading/cast'
import { lineThatEnds } from '../reading/ends'
import type { Findings } from '../reading/findings'
import { gapAfter, linesFrom, type Game } from '../reading/games'
import { isWithin, PIPS, type Line, type Slot } from '../reading/lines'
import { doubtUnfinished } from '../reading/rounds'
import { anyOf } from '../reading/vocabulary'
import { fits, type Throw } from './throws'

export interface Turn extends Span {
  throws: Throw[]
}

const TURN_ENDS = anyOf(
  'all_(\\w+_){0,3}stuck no_(more_)?dice over ends? ended finish(es|ed)? final done',
)

/**
 * A turn starts when the last is over, or when dice that had stuck are thrown again with the rest.
 * In a program that `overruns`, it goes on until every die is thrown afresh.
 */
export function turnsOf(throws: Throw[], overruns = false): Turn[] {
  const turns: Turn[] = []
  for (const one of throws) {
    const turn = turns.at(-1)
    const { line } = one.slot
    const goesOn = one.isFresh ? one.due >= one.faces.length : one.due > 0 || overruns
    if (turn && goesOn) {
      turn.throws.push(one)
      turn.last = line
    } else turns.push({ first: line, last: line, throws: [one] })
  }
  return turns
}

/** Too few dice after the last has stuck may go on with that turn, or start the next. */
export function* turnsIn(throws: Throw[]): Generator<Turn[]> {
  if (throws.some(({ due, isFresh }) => due === 0 && !isFresh)) yield turnsOf(throws, true)
  yield turnsOf(throws)
}

/** Faults from this throw on may all be one: that the program has other dice free than the rules. */
function derailAt({ slot }: Throw, findings: Findings): void {
  findings.derailedAt = Math.min(findings.derailedAt, slot.line.number)
}

/** Holds each throw to the dice that were free. */
function checkCounts({ turns, cast }: Game<Turn>, rules: TurnRules, findings: Findings): void {
  const throws = turns.flatMap((turn) => turn.throws)
  const starts = new Set(turns.map((turn) => turn.throws[0]))
  const shapeOf = ({ slot }: Throw) => cast.shapeOf(slot.line)
  const sound = throws.filter((one) => fits(one, rules))
  const [shapes, places] = [
    new Set(sound.map(shapeOf)),
    new Set(sound.map(({ slot }) => slot.place)),
  ]
  const mayBeTotals = (one: Throw) =>
    one === throws.at(-1) && one.faces.length > 1 && !one.slot.label
  /** Numbers may be no throw if they are no faces, or if no right one is printed like them. */
  const isUnproven = (one: Throw) =>
    one.faces.some((face) => !isWithin(face, PIPS)) ||
    (one.faces.length === 1 && !shapes.has(shapeOf(one))) ||
    (one.due === 0 && (!places.has(one.slot.place) || mayBeTotals(one)))
  findings.see('dice')
  throws.forEach((one, index) => {
    const { slot, faces, due, isFresh } = one
    findings.note(slot.line, phrase('check.read.throw', { faces: faces.map(say).join(' ') }))
    findings.throws.push({ line: slot.line.number, faces })
    if (fits(one, rules) || isFresh) return
    if (isUnproven(one))
      return findings.distrust(slot.line, 'noThrows', phrase('mud.check.noThrows', rules))
    const counts = { given: faces.length, free: starts.has(one) ? rules.dice : due }
    findings.fault(slot.line, 'dice', phrase('mud.check.diceCount', counts))
    derailAt(throws[index - 1] ?? one, findings)
  })
}

/** The shapes of the lines that are printed while a turn goes on. */
function shapesWithinTurns(game: Game<Turn>): Set<string> {
  const lines = game.turns.flatMap(({ first, last }) => [
    ...linesFrom(game, first.index, last),
    last,
  ])
  return new Set(lines.map(game.cast.shapeOf))
}

/** Whether a line sums up a turn, and does not just count the dice that are `free`. */
function sumsUp({ wording, slots }: Line, free: number): boolean {
  const isScore = ({ values, unit }: Slot) =>
    values.length === 1 && (values[0] !== free || unit.startsWith('p'))
  return TURN_ENDS.test(wording) || slots.some(isScore)
}

/** Holds each turn to going on until no die is free. */
function checkEnds(game: Game<Turn>, rules: TurnRules, findings: Findings): void {
  let within: Set<string> | undefined
  game.turns.forEach(({ throws, seat }, index) => {
    const last = item(throws, -1)
    const free = last.free.length
    if (free === 0) return findings.see('turnEnd')
    const shapes = (within ??= shapesWithinTurns(game))
    const next = game.turns[index + 1]
    const fresh = gapAfter(game, index).filter((line) => !shapes.has(game.cast.shapeOf(line)))
    const ending =
      fresh.find((line) => sumsUp(line, free)) ?? (next ? fresh[0] : lineThatEnds(game))
    const line = ending ?? next?.first
    if (!line) return doubtUnfinished(game, findings)
    if (!ending && next?.seat === seat)
      findings.fault(line, 'dice', phrase('mud.check.diceCount', { given: rules.dice, free }))
    else findings.fault(line, 'turnEnd', phrase('mud.check.endsEarly', { free }))
    derailAt(last, findings)
  })
}

export function checkTurns(game: Game<Turn>, rules: TurnRules, findings: Findings): void {
  checkCounts(game, rules, findings)
  checkEnds(game, rules, findings)
}

/** Whether the output seems to leave throws out, which a right program is free to do. */
export function hidesThrows(turns: Turn[], { dice }: TurnRules): boolean {
  const throws = turns.flatMap((turn) => turn.throws)
  const startsShort = item(throws, 0).faces.length !== dice
  if (startsShort || throws.every(({ aside }) => aside.length === 0)) return true
  const lasts = turns.map((turn) => item(turn.throws, -1))
  const neverEnds = lasts.every(({ free }) => free.length > 0)
  const stopsUnstuck = lasts.some(({ stuck }) => stuck.length === 0)
  const lengthVaries = new Set(turns.map((turn) => turn.throws.length)).size > 1
  return neverEnds && stopsUnstuck && lengthVaries
}
