import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { stakesOf } from '../../../engine/race/rules'
import { namesIn } from '../reading/cast'
import type { Findings } from '../reading/findings'
import { linesFrom, type Game } from '../reading/games'
import type { Line, Slot } from '../reading/lines'
import { faceOf, isRight, type Turn } from './turns'

const HINTS_AT_A_CALL = /\b(chance|guess|call|odd|even|correct|wrong)/

function noteDice({ roll, call, second }: Turn, findings: Findings): void {
  findings.note(roll.line, phrase('race.check.readRoll', { roll: faceOf(roll) }))
  if (call) findings.note(call.line, phrase('race.check.readCall', { call: call.parity }))
  if (second) findings.note(second.line, phrase('race.check.readSecond', { face: faceOf(second) }))
  for (const die of second ? [roll, second] : [roll])
    findings.throws.push({ line: die.line.number, faces: [faceOf(die)] })
}

const isHeading = (line: Line, { turns, cast }: Game<Turn>) =>
  cast.shapeOf(line) === cast.shapeOf(item(turns, 0).heading)

/** A die that comes after another player's heading may be that player's roll. */
function mayBeAnothers({ last, seat }: Game<Turn>['turns'][number], asked: Line, game: Game<Turn>) {
  const isOthers = (names: string[]) => names.length > 0 && !names.includes(item(game.seats, seat))
  const lines = last.index > asked.index ? [...linesFrom(game, asked.index + 1, last), last] : []
  return lines.some((line) => isOthers(namesIn(line, game.cast)) && isHeading(line, game))
}

function checkCall(turn: Turn, asked: Line, isItsOwn: boolean, findings: Findings): void {
  const { roll, call, second, fell, isToldRight } = turn
  if (isItsOwn && call && (second || fell)) {
    const outcome = isRight(turn) ? 'rightCall' : 'wrongCall'
    return findings.see('chance', 'call', `chanceOn${faceOf(roll)}`, outcome)
  }
  // The program's word for the outcome is enough to follow the race, but not to vouch for it.
  const canFollow = isItsOwn && isToldRight !== undefined
  const advice = phrase('race.check.noCall', { lacks: call ? 'die' : 'call' })
  findings[canFollow ? 'doubt' : 'distrust'](asked, 'noCall', advice)
}

/** A chance with no call is at fault where the racer moves on. `lines` are all of its turn. */
function checkUnasked({ roll }: Turn, lines: Line[], next: Line | undefined, findings: Findings) {
  if (lines.some(({ wording }) => HINTS_AT_A_CALL.test(wording)))
    return findings.distrust(roll.line, 'noCall', phrase('race.check.noCall', { lacks: 'call' }))
  const followsRoll = ({ line, index }: Slot) => line !== roll.line || index > roll.index
  const line = lines.find(({ slots }) => slots.some(followsRoll)) ?? lines[1] ?? next
  if (line) findings.fault(line, 'chance', phrase('race.check.noChance', { roll: faceOf(roll) }))
}

/** Holds each turn to having a chance on a 3 or a 6, and on nothing else. */
export function checkChances(game: Game<Turn>, findings: Findings): void {
  game.turns.forEach((turn, index) => {
    noteDice(turn, findings)
    const { asked, first } = turn
    const roll = faceOf(turn.roll)
    const isChance = roll > 0 && stakesOf(0, roll) !== null
    const next = game.turns[index + 1]?.first
    if (asked && isChance) checkCall(turn, asked, !mayBeAnothers(turn, asked, game), findings)
    // With no answer, it may be only a reminder of the rules.
    else if (asked && !turn.call)
      findings.distrust(asked, 'noCall', phrase('race.check.noCall', { lacks: 'call' }))
    else if (asked) findings.fault(asked, 'chance', phrase('race.check.needlessChance', { roll }))
    else if (isChance) checkUnasked(turn, linesFrom(game, first.index, next), next, findings)
  })
}
