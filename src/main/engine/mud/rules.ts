import type { MudEvent, MudRules, MudState } from '@shared/games/mud'
import { facesOf, type Input } from '@shared/game'
import type { Prompt } from '@shared/frames'
import { item, range, sum } from '@shared/lists'
import { highestSeats, type Feats, type Setup, type Step } from '../mode'

type Mud = Setup<'mud'>

export const start = ({ rules }: Mud): MudState => ({ card: [], free: rules.dice, points: 0 })

export function prompt({ rules, seats }: Mud, { card, free }: MudState): Prompt | null {
  const turn = card.length
  if (turn === rules.turns * seats) return null
  return { type: 'throw', seat: turn % seats, turn, round: Math.floor(turn / seats), dice: free }
}

const sticks = ({ stuckFaces }: MudRules, face: number): boolean => stuckFaces.includes(face)

/** The one rule. A die with a stuck face is stuck, and unless scoring is gentle it spoils the throw. */
function judge(rules: MudRules, faces: number[]) {
  const free = faces.filter((face) => !sticks(rules, face))
  const isSpoilt = free.length < faces.length && rules.scoring !== 'gentle'
  return { free: free.length, scoring: isSpoilt ? [] : free }
}

export function apply({ rules }: Mud, state: MudState, input: Input): MudState {
  const { free, scoring } = judge(rules, facesOf(input))
  const points = state.points + sum(scoring)
  if (free > 0) return { card: state.card, free, points }
  return { card: [...state.card, points], free: rules.dice, points: 0 }
}

export function describe({ rules, seats }: Mud, { before, input, after }: Step<'mud'>): MudEvent {
  const turn = before.card.length
  const endsTurn = after.card.length > turn
  const turnScore = endsTurn ? item(after.card, turn) : after.points
  const faces = facesOf(input)
  return {
    type: 'throw',
    seat: turn % seats,
    turn,
    round: Math.floor(turn / seats),
    faces,
    stuck: faces.map((face) => sticks(rules, face)),
    scoring: judge(rules, faces).scoring,
    points: turnScore - before.points,
    turnScore,
    endsTurn,
  }
}

export function scores({ seats }: Mud, { card, points }: MudState): number[] {
  const totals = range(seats).fill(0)
  totals[card.length % seats] = points
  card.forEach((score, turn) => (totals[turn % seats] = item(totals, turn % seats) + score))
  return totals
}

export const winners = (setup: Mud, end: MudState): number[] => highestSeats(scores(setup, end))

export const bestGame = 'highest'

export function feats({ seats }: Mud, { card }: MudState, seat: number): Feats {
  const turns = card.filter((_, turn) => turn % seats === seat)
  return { turn: Math.max(...turns), game: sum(turns) }
}
