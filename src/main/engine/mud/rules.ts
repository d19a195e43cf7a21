import type { MudEvent, MudState, Prompt } from '@shared/frames'
import type { Input } from '@shared/game'
import { item, range, sum } from '@shared/lists'
import { facesOf, highestSeats, type Feats, type Setup, type Step } from '../mode'

type Mud = Setup<'mud'>

export const start = ({ rules }: Mud): MudState => ({ card: [], free: rules.dice, points: 0 })

export function prompt({ rules, seats }: Mud, { card, free }: MudState): Prompt | null {
  const turn = card.length
  if (turn === rules.turns * seats) return null
  return { type: 'throw', seat: turn % seats, turn, round: Math.floor(turn / seats), dice: free }
}

export function apply({ rules }: Mud, state: MudState, input: Input): MudState {
  let free = 0
  let pips = 0
  // A bit for each face, and no branch: dice are the one thing a processor cannot predict.
  const stuckBits = rules.stuckFaces.reduce((bits, face) => bits | (1 << face), 0)
  for (const face of facesOf(input)) {
    const survives = 1 - ((stuckBits >> face) & 1)
    free += survives
    pips += survives * face
  }
  const counts = free === state.free || rules.scoring === 'gentle'
  const points = state.points + (counts ? pips : 0)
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
    faces,
    stuck: faces.map((face) => rules.stuckFaces.includes(face)),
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
