import { GAMES, type Kind } from '@shared/games'
import { item, range } from '@shared/lists'
import type { Recap, Turn } from '@shared/model/history'
import { ODDS } from './games'
import { resultOf } from './replay'
import type { Replay } from './rulebook'

/** Enough for a chart as wide as a thumb. */
const MOST_MOMENTS = 32

/** Each turn so far, with the frame before it. */
function turnsOf<K extends Kind>({ rulebook, setup, steps }: Replay<K>) {
  const turns: (Turn & { from: number })[] = []
  steps.forEach((step, index) => {
    const { seat, turn } = rulebook.describe(setup, step)
    const gain =
      item(rulebook.scores(setup, step.after), seat) -
      item(rulebook.scores(setup, step.before), seat)
    const { from = index, points = 0 } = turns[turn] ?? {}
    turns[turn] = { seat, from, points: points + gain, at: index + 1 }
  })
  return turns
}

/** Of equal turns, the first. Null in a game whose turns are not scored. */
function bestOf(kind: Kind, turns: Turn[]): Turn | null {
  if (!GAMES[kind].scoresTurns) return null
  const [best] = turns.toSorted((a, b) => b.points - a.points)
  return best && best.points > 0 ? { seat: best.seat, points: best.points, at: best.at } : null
}

/** By seat. */
export function bestTurns(replayed: Replay): (Turn | null)[] {
  const bySeat = Map.groupBy(turnsOf(replayed), ({ seat }) => seat)
  return range(replayed.setup.seats).map((seat) => bestOf(replayed.kind, bySeat.get(seat) ?? []))
}

function comebackIn(winnersChances: number[]): Recap['comeback'] {
  const chance = Math.min(...winnersChances)
  const isComeback = chance < item(winnersChances, 0) / 2
  return isComeback ? { chance, at: winnersChances.indexOf(chance) } : null
}

export function recapOf<K extends Kind>(replayed: Replay<K>): Recap {
  const { kind, rulebook, setup, steps } = replayed
  const states = [rulebook.start(setup), ...steps.map(({ after }) => after)]
  const chances = states.map((state) => ODDS[kind].chances(setup, state).win)
  const { winners } = resultOf(replayed)
  const turns = turnsOf(replayed)
  const moments = Math.max(2, Math.min(states.length, MOST_MOMENTS))
  return {
    chances: range(moments)
      .map((moment) => item(chances, Math.round((moment / (moments - 1)) * steps.length)))
      .map((bySeat) => bySeat.map((chance) => Math.round(chance * 100))),
    comeback:
      winners?.length === 1 ? comebackIn(chances.map((win) => item(win, item(winners, 0)))) : null,
    bestTurn: winners && bestOf(kind, turns),
    lastTurnAt: turns.at(-1)?.from ?? 0,
  }
}
