import type { MudEvent, MudRules, MudState } from '@shared/games/mud'
import { facesOf, type Input } from '@shared/game'
import type { Prompt } from '@shared/frames'
import { item, range, sum } from '@shared/lists'
import { highestSeats, type Feats, type Setup, type Step } from '../mode'

type Mud = Setup<'mud'>

export const start = ({ rules, seats }: Mud): MudState => ({
  card: [],
  totals: range(seats).fill(0),
  free: rules.dice,
  points: 0,
})

/** Whether the round under way is known to be the last. To a target, that can become so mid-turn. */
export function isLastRound(setup: Mud, state: MudState): boolean {
  const { rules, seats } = setup
  return rules.target === undefined
    ? state.card.length >= (rules.turns - 1) * seats
    : Math.max(...scores(setup, state)) >= rules.target
}

/** A round is always played out, so a target counts only between rounds. */
function isOver({ rules, seats }: Mud, { card, totals }: MudState): boolean {
  if (rules.target === undefined) return card.length === rules.turns * seats
  return card.length % seats === 0 && Math.max(...totals) >= rules.target
}

export function prompt(setup: Mud, state: MudState): Prompt | null {
  if (isOver(setup, state)) return null
  const { seats } = setup
  const turn = state.card.length
  const round = Math.floor(turn / seats)
  return { type: 'throw', seat: turn % seats, turn, round, dice: state.free }
}

const sticks = ({ stuckFaces }: MudRules, face: number): boolean => stuckFaces.includes(face)

/** The one rule. A die with a stuck face is stuck, and unless scoring is gentle it spoils the throw. */
export function judge(rules: MudRules, faces: number[]) {
  const free = faces.filter((face) => !sticks(rules, face))
  const isSpoilt = free.length < faces.length && rules.scoring !== 'gentle'
  return { free: free.length, scoring: isSpoilt ? [] : free }
}

export function apply(setup: Mud, state: MudState, input: Input): MudState {
  const { card, totals } = state
  const { free, scoring } = judge(setup.rules, facesOf(input))
  const points = state.points + sum(scoring)
  const running = { card, totals, free, points }
  if (free > 0) return running
  return {
    card: [...card, points],
    totals: scores(setup, running),
    free: setup.rules.dice,
    points: 0,
  }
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

export function scores({ seats }: Mud, { card, totals, points }: MudState): number[] {
  const playing = card.length % seats
  return totals.with(playing, item(totals, playing) + points)
}

export const winners = (setup: Mud, end: MudState): number[] => highestSeats(scores(setup, end))

export const bestGame = 'highest'

export function feats({ seats }: Mud, { card }: MudState, seat: number): Feats {
  const turns = card.filter((_, turn) => turn % seats === seat)
  return { turn: Math.max(...turns), game: sum(turns) }
}
