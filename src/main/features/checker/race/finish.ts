import type { RaceRules } from '@shared/games/race'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { winners } from '../../../engine/race/rules'
import { claimsIn } from '../reading/claims'
import type { Findings } from '../reading/findings'
import { linesFrom, type Game } from '../reading/games'
import type { Line } from '../reading/lines'
import { checkResult } from '../reading/result'
import { checkRounds } from '../reading/rounds'
import type { Field } from './field'
import type { Turn } from './turns'

/** "You lose!" just after a second die is about the call, unless it is the game's last word. */
function pastCalls(lines: Line[], game: Game<Turn>): Line[] {
  const seconds = new Set(game.turns.map(({ second }) => second?.line.index))
  const isOfCall = ({ index, slots, wording }: Line) =>
    seconds.has(index - 1) && slots.length === 0 && !/game|race|winner/.test(wording)
  return lines.filter((line) => !isOfCall(line) || line === game.lines.at(-1))
}

/** A winner may be named on getting home, while the round is still to be played out. */
function claimsOf(game: Game<Turn>, home: Field) {
  const atTheEnd = claimsIn(game.closing, game)
  if (atTheEnd.length > 0) return atTheEnd
  return claimsIn(
    pastCalls(linesFrom(game, item(game.turns, home.count - 1).last.index), game),
    game,
  )
}

/** Holds a race to ending with the round in which someone gets home, and to its winners. */
export function checkFinish(
  played: Game<Turn>,
  rules: RaceRules,
  fields: Field[],
  findings: Findings,
): void {
  const game = { ...played, closing: pastCalls(played.closing, played) }
  const seats = game.seats.length
  const home = fields.find(({ spaces, seat }) => item(spaces, seat) >= rules.spaces)
  const length = {
    code: 'finish',
    rounds: Math.ceil((home?.count ?? Infinity) / seats),
    goesOn: phrase('race.check.goesOn', rules),
    endsSoon: phrase('race.check.endsSoon', rules),
  }
  if (!checkRounds(game, length, findings) || !home || seats < 2) return

  const { spaces } = item(fields, -1)
  if (home.seat < seats - 1) findings.see('roundPlayedOut')
  if (Math.max(...spaces) > item(spaces, home.seat)) findings.see('overtaken')
  const state = { spaces, turn: game.turns.length, chance: null, firstHome: home.seat }
  checkResult(game, claimsOf(game, home), winners({ rules, seats }, state), findings)
}
