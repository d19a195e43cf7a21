import type { TurnRules } from '@shared/games/mud'
import { item } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Span } from '../reading/cast'
import type { Findings } from '../reading/findings'
import { lineThatEnds, type Game } from '../reading/games'
import { wordsOf, type Line } from '../reading/lines'
import { anyOf } from '../reading/vocabulary'
import { fits, type Throw } from './throws'

export interface Turn extends Span {
  throws: Throw[]
}

const TURN_ENDS = anyOf(
  'all_(\\w+_){0,3}stuck no_(more_)?dice over ends? ended finish(es|ed)? final done',
)

/** A turn starts when the last is over, or when dice that had stuck are thrown again with the rest. */
export function turnsOf(throws: Throw[]): Turn[] {
  const turns: Turn[] = []
  for (const one of throws) {
    const turn = turns.at(-1)
    const { line } = one.slot
    if (turn && one.due > 0 && !(one.isFresh && one.due < one.faces.length)) {
      turn.throws.push(one)
      turn.last = line
    } else turns.push({ first: line, last: line, throws: [one] })
  }
  return turns
}

/** The shapes of the lines that are printed while a turn goes on. */
function shapesWithinTurns({ turns, lines, cast }: Game<Turn>): Set<string> {
  const offset = item(lines, 0).index
  return new Set(
    turns.flatMap(({ first, last }) =>
      lines.slice(first.index - offset, last.index - offset + 1).map(cast.shapeOf),
    ),
  )
}

/** Holds each throw to the dice that were free, and each turn to going on until none is. */
export function checkTurns(game: Game<Turn>, rules: TurnRules, findings: Findings): void {
  const { turns, lines, cast } = game
  const within = shapesWithinTurns(game)
  const offset = item(lines, 0).index
  findings.seen.add('dice')

  function fault(line: Line, code: string, message: Phrase) {
    findings.fault(line, code, message)
    findings.derailedAt = Math.min(findings.derailedAt, line.number)
  }

  turns.forEach(({ throws, last }, index) => {
    for (const one of throws) {
      const { slot, faces, due, isFresh } = one
      findings.note(slot.line, phrase('check.read.throw', { faces: faces.join(' ') }))
      findings.throws.push({ line: slot.line.number, faces })
      if (fits(one, rules) || isFresh) continue
      const counts = { given: faces.length, free: due || rules.dice }
      fault(slot.line, 'dice', phrase('mud.check.diceCount', counts))
    }

    const free = item(throws, -1).free.length
    if (free === 0) return void findings.seen.add('turnEnd')
    const next = turns[index + 1]?.first
    const gap = lines.slice(last.index - offset + 1, next && next.index - offset)
    const fresh = gap.filter((line) => !within.has(cast.shapeOf(line)))
    const isSumming = (line: Line) =>
      TURN_ENDS.test(wordsOf(line)) ||
      line.slots.some(
        ({ values, unit }) => values.length === 1 && (values[0] !== free || /^p/.test(unit)),
      )
    const ending = fresh.find(isSumming) ?? (next ? fresh[0] : lineThatEnds(game))
    const line = ending ?? next
    const isSameSeat = turns[index + 1]?.seat === item(turns, index).seat
    if (!ending && next && isSameSeat)
      fault(next, 'dice', phrase('mud.check.diceCount', { given: rules.dice, free }))
    else if (line) fault(line, 'turnEnd', phrase('mud.check.endsEarly', { free }))
    else findings.doubt(item(lines, -1), 'unfinished', phrase('check.doubt.unfinished'))
  })
}

/** Whether the output seems to leave throws out, which a right program is free to do. */
export function hidesThrows(turns: Turn[], { dice }: TurnRules): boolean {
  const throws = turns.flatMap((turn) => turn.throws)
  if (item(throws, 0).faces.length !== dice || throws.every(({ aside }) => aside.length === 0))
    return true
  const lasts = turns.map((turn) => item(turn.throws, -1))
  const stopsUnstuck = lasts.some(({ faces, free }) => free.length === faces.length)
  const hasFixedLength =
    turns.length > 1 && new Set(turns.map(({ throws }) => throws.length)).size === 1
  return (
    lasts.every(({ free }) => free.length > 0) &&
    stopsUnstuck &&
    !hasFixedLength &&
    turns.length > 1
  )
}
