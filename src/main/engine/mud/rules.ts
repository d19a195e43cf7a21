import type { MudEvent, MudRules, MudState } from '@shared/games/mud'
import { item, range, sum } from '@shared/lists'
import type { Prompt } from '@shared/model/frames'
import { facesOf, type Input } from '@shared/model/game'
import { highestSeats, type Setup, type Step } from '../rulebook'

type Mud = Setup<'mud'>

export const start = ({ rules, seats }: Mud): MudState => ({
  turn: 0,
  totals: range(seats).fill(0),
  free: rules.dice,
  points: 0,
})

/** Whether the round under way is known to be the last. To a target, that can become so mid-turn. */
export function isLastRound(setup: Mud, state: MudState): boolean {
  const { rules, seats } = setup
  return rules.target === undefined
    ? state.turn >= (rules.turns - 1) * seats
    : Math.max(...scores(setup, state)) >= rules.target
}

/** A round is always played out, so a target counts only between rounds. */
function isOver({ rules, seats }: Mud, { turn, totals }: MudState): boolean {
  if (rules.target === undefined) return turn === rules.turns * seats
  return turn % seats === 0 && Math.max(...totals) >= rules.target
}

export function prompt(setup: Mud, state: MudState): Prompt | null {
  if (isOver(setup, state)) return null
  const { seats } = setup
  const { turn } = state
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
  const { turn, totals } = state
  const { free, scoring } = judge(setup.rules, facesOf(input))
  const points = state.points + sum(scoring)
  const running = { turn, totals, free, points }
  if (free > 0) return running
  return {
    turn: turn + 1,
    totals: scores(setup, running),
    free: setup.rules.dice,
    points: 0,
  }
}

export function describe({ rules, seats }: Mud, { before, input, after }: Step<'mud'>): MudEvent {
  const { turn } = before
  const faces = facesOf(input)
  const { scoring } = judge(rules, faces)
  return {
    type: 'throw',
    seat: turn % seats,
    turn,
    round: Math.floor(turn / seats),
    faces,
    stuck: faces.map((face) => sticks(rules, face)),
    scoring,
    points: sum(scoring),
    turnScore: before.points + sum(scoring),
    endsTurn: after.turn > turn,
  }
}

export function scores({ seats }: Mud, { turn, totals, points }: MudState): number[] {
  const playing = turn % seats
  return totals.with(playing, item(totals, playing) + points)
}

export const winners = (setup: Mud, end: MudState): number[] => highestSeats(scores(setup, end))
