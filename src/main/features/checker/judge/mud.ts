import type { MudRules } from '@shared/games/mud'
import { item, sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { judge } from '../../../engine/mud/rules'
import { highestSeats } from '../../../engine/rulebook'
import { remembering } from '../remembering'
import { firstLine, note, seen } from './game'
import type { Moment, Note, Referee, Roll } from './game'
import { ADDING_UP } from './replay'
import { unfinished } from './rounds'

/** Its `faces` are the dice that were rolled, without any stuck ones that are shown again. */
export interface MudRoll extends Roll {
  free: number[]
  stuck: number[]
  /** All that have stuck in this turn. */
  aside: number[]
}

export interface MudTurn {
  rolls: MudRoll[]
}

export type MudMoment = Moment<MudTurn, MudRules>

/** Every roll is replayed many times, under each known mistake. */
const pointsUnder = remembering((rules: MudRules) =>
  remembering(({ faces }: MudRoll) => sum(judge(rules, faces).scoring)),
)

/** Holds each roll to the dice that were free, and each turn to going on until none is. */
function* checkTurns(moments: MudMoment[]): Generator<Note> {
  for (const [index, moment] of moments.entries()) {
    const { game, rules, roll, rollNumber, turnNumber, seat, endsTurn, totals } = moment
    if (!roll) continue
    const due = rollNumber === 1 ? rules.dice : (moments[index - 1]?.roll?.free.length ?? 0)
    const miscount = (given: number, free: number) => phrase('mud.check.diceCount', { given, free })
    if (roll.faces.length === due) yield* seen('dice')
    else yield note('fault', roll.line, 'dice', miscount(roll.faces.length, due))
    if (!endsTurn) continue

    const free = roll.free.length
    const next = game.turns[turnNumber]
    const ending = free > 0 ? game.endOfTurn(turnNumber - 1) : undefined
    const endsEarly = phrase('mud.check.endsEarly', { free })
    if (free === 0) yield* seen('turnEnd')
    else if (next?.seat === seat && !ending)
      yield note('fault', firstLine(next), 'dice', miscount(rules.dice, free))
    else if (next) yield note('fault', ending ?? firstLine(next), 'turnEnd', endsEarly)
    else if (game.quit || !ending) yield unfinished(game)
    else if (item(totals, seat) < (rules.target ?? Infinity))
      yield note('fault', ending, 'turnEnd', endsEarly)
    else yield note('remark', ending, 'length', phrase('mud.check.endsAtTarget'))
  }
}

export const mudReferee: Referee<MudTurn, MudRules> = {
  rules: ['dice', 'scoring', 'turnEnd', 'totals', 'order', 'length', 'winner'].map((code) => ({
    code,
    name: phrase('mud.check.rule', { code }),
  })),
  arithmetic: {
    ...ADDING_UP,
    gain: ({ rolls }, index, rules) => pointsUnder(rules)(item(rolls, index)),
  },
  length({ turns, target }) {
    const limit = { turns: turns ?? 0, target: target ?? 0, by: target ? 'target' : 'turns' }
    return {
      code: 'length',
      rounds: turns,
      goal: target,
      mayEndAtGoal: true,
      mayBeOneTurn: true,
      goesOn: phrase('mud.check.goesOn', limit),
      endsSoon: phrase('mud.check.endsSoon', limit),
    }
  },
  checkTurns,
  winners: (moments) => highestSeats(item(moments, -1).totals),
  misprint: (role, { endsTurn }, { value, due }) => ({
    code: role === 'total' && endsTurn ? 'totals' : 'scoring',
    message: phrase('mud.check.wrongScore', { role, value, due }),
  }),
}
