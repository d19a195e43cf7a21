import type { MudRules } from '@shared/games/mud'
import { item, range, sum } from '@shared/lists'
import { judge } from '../../../engine/mud/rules'
import type { Sighting } from '../reading/columns'
import type { Game } from '../reading/games'
import type { Throw } from './throws'
import type { Turn } from './turns'

interface PastTurn {
  seat: number
  score: number
  lastTurn: PastTurn | undefined
}

/** A game just after a throw, or about to start. */
export interface Tally {
  thrown: Throw | undefined
  seat: number
  /** Who throws next. */
  next: number
  startsTurn: boolean
  endsTurn: boolean
  /** From 1: the throw in its turn, and the turn in the game. */
  nth: number
  turn: number
  gain: number
  /** By seat, the score of its latest turn, and its total with that turn. */
  turnScores: number[]
  totals: number[]
  /** The latest turn to have ended before this one. */
  lastTurn: PastTurn | undefined
}

export const added = (list: number[], seat: number, more: number): number[] =>
  list.with(seat, item(list, seat) + more)

export const seatOf = ({ seat }: Tally, { owner }: Sighting): number => owner ?? seat

export const turnScoreOf = (tally: Tally, sighting: Sighting): number =>
  item(tally.turnScores, seatOf(tally, sighting))

export const totalOf = (tally: Tally, sighting: Sighting): number =>
  item(tally.totals, seatOf(tally, sighting))

const turnOf = ({ seat, turnScores, lastTurn }: Tally): PastTurn => ({
  seat,
  score: item(turnScores, seat),
  lastTurn,
})

export function turnsSoFar(tally: Tally): PastTurn[] {
  const turns = []
  for (let turn: PastTurn | undefined = turnOf(tally); turn; turn = turn.lastTurn) turns.push(turn)
  return turns.reverse()
}

/** What a seat has scored in each of its turns. */
export const scoreCardOf = (tally: Tally, sighting: Sighting): number[] =>
  turnsSoFar(tally).flatMap(({ seat, score }) => (seat === seatOf(tally, sighting) ? score : []))

export const gainOf = ({ faces }: Throw, rules: MudRules): number =>
  sum(judge(rules, faces).scoring)

/** How each throw of a game changes its tally. */
export function tallying({ turns, seats }: Game<Turn>, rules: MudRules) {
  const steps = turns.flatMap(({ throws, seat }, turn) =>
    throws.map((thrown, index) => {
      const endsTurn = index === throws.length - 1
      const next = endsTurn ? (turns[turn + 1]?.seat ?? seat) : seat
      return {
        thrown,
        seat,
        next,
        startsTurn: index === 0,
        endsTurn,
        nth: index + 1,
        turn: turn + 1,
        gain: gainOf(thrown, rules),
      }
    }),
  )
  const nothing = range(seats.length).fill(0)
  const start: Tally = {
    thrown: undefined,
    seat: 0,
    next: 0,
    startsTurn: false,
    endsTurn: true,
    nth: 0,
    turn: 0,
    gain: 0,
    turnScores: nothing,
    totals: nothing,
    lastTurn: undefined,
  }

  function step(before: Tally, at: number): Tally {
    const { thrown, seat, next, startsTurn, endsTurn, nth, turn, gain } = item(steps, at - 1)
    const turnScores = startsTurn
      ? before.turnScores.with(seat, gain)
      : added(before.turnScores, seat, gain)
    const totals = added(before.totals, seat, gain)
    return {
      thrown,
      seat,
      next,
      startsTurn,
      endsTurn,
      nth,
      turn,
      gain,
      turnScores,
      totals,
      lastTurn: startsTurn && at > 1 ? turnOf(before) : before.lastTurn,
    }
  }
  return { start, steps: steps.length, step }
}
