import type { MudRules } from '@shared/games/mud'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { Findings } from '../reading/findings'
import { lineThatEnds, type Game } from '../reading/games'
import type { Tally } from './ledger'
import type { Turn } from './turns'

/** Holds a game to its number of turns, or to its target. True if it has a result to check. */
export function checkLength(
  game: Game<Turn>,
  rules: MudRules,
  states: Tally[],
  findings: Findings,
): boolean {
  const { seats, turns } = game
  const end = item(states, -1)
  // A program for one turn is a whole program.
  if (turns.length === 1) return false

  const reached = states.find(({ totals }) => Math.max(...totals) >= (rules.target ?? Infinity))
  const rounds = rules.turns ?? Math.ceil((reached?.turn ?? Infinity) / seats.length)
  const extra = turns[rounds * seats.length]
  const ending = lineThatEnds(game)
  const limit = {
    turns: rules.turns ?? 0,
    target: rules.target ?? 0,
    by: rules.target ? 'target' : 'turns',
  }

  if (extra) {
    const line = extra.heading.index < extra.first.index ? extra.heading : extra.first
    findings.fault(line, 'length', phrase('mud.check.goesOn', limit), true)
  } else if (turns.length === rounds * seats.length) {
    findings.seen.add('length')
    return end.thrown?.free.length === 0 || ending !== undefined
  } else if (!ending) {
    findings.doubt(item(game.lines, -1), 'unfinished', phrase('check.doubt.unfinished'))
  } else if (end.seat < seats.length - 1) {
    findings.fault(
      ending,
      'length',
      phrase('check.fault.roundCutShort', { name: item(seats, end.seat + 1) }),
      true,
    )
  } else findings.fault(ending, 'length', phrase('mud.check.endsSoon', limit), true)
  return false
}
