import type { MudRules } from '@shared/games/mud'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { highestSeats } from '../../../engine/rulebook'
import { lineThatEnds, resultsOf } from '../reading/ends'
import type { Findings } from '../reading/findings'
import type { Game } from '../reading/games'
import { checkResult } from '../reading/result'
import { checkRounds } from '../reading/rounds'
import type { Tally } from './tally'
import type { Turn } from './turns'

/** Holds a game to its number of turns, or to its target, and to its winners. */
export function checkFinish(
  game: Game<Turn>,
  { turns, target }: MudRules,
  tallies: Tally[],
  findings: Findings,
): void {
  // A program for one turn is a whole program.
  if (game.turns.length === 1) return
  const seats = game.seats.length
  const reached = tallies.find(({ totals }) => Math.max(...totals) >= (target ?? Infinity))
  const limit = { turns: turns ?? 0, target: target ?? 0, by: target ? 'target' : 'turns' }
  const length = {
    code: 'length',
    rounds: turns ?? Math.ceil((reached?.turn ?? Infinity) / seats),
    goesOn: phrase('mud.check.goesOn', limit),
    endsSoon: phrase('mud.check.endsSoon', limit),
  }
  if (!checkRounds(game, length, findings) || seats < 2) return

  const { thrown, totals } = item(tallies, -1)
  if (thrown?.free.length === 0 || lineThatEnds(game))
    checkResult(game, resultsOf(game), highestSeats(totals), findings)
}
