import {
  PARITIES,
  type Parity,
  type RaceChance,
  type RaceEvent,
  type RaceState,
} from '@shared/games/race'
import { item, range } from '@shared/lists'
import type { Prompt } from '@shared/model/frames'
import { facesOf, type Input } from '@shared/model/game'
import { highestSeats, type Setup, type Step } from '../rulebook'

type Race = Setup<'race'>

const parity = (face: number): Parity => (PARITIES.even.includes(face) ? 'even' : 'odd')

/** What is at stake in the chance that this roll starts, or null if it is a plain move. */
export const stakesOf = (space: number, roll: number): RaceChance | null =>
  roll % 3 === 0
    ? { roll, ifRight: space + roll, ifWrong: Math.max(0, space - roll), guess: null }
    : null

export const start = ({ seats }: Race): RaceState => ({
  spaces: range(seats).fill(0),
  turn: 0,
  chance: null,
  firstHome: null,
})

export function prompt({ seats }: Race, { turn, chance, firstHome }: RaceState): Prompt | null {
  const seat = turn % seats
  if (firstHome !== null && seat === 0) return null
  const round = Math.floor(turn / seats)
  return chance?.guess === null
    ? { type: 'guess', seat, turn, round }
    : { type: 'throw', seat, turn, round, dice: 1 }
}

export function apply({ rules, seats }: Race, state: RaceState, input: Input<'race'>): RaceState {
  const { spaces, turn, chance, firstHome } = state
  if ('guess' in input) return { ...state, chance: chance && { ...chance, guess: input.guess } }

  const seat = turn % seats
  const face = item(input.faces, 0)
  let to = item(spaces, seat) + face
  if (chance) {
    to = parity(face) === chance.guess ? chance.ifRight : chance.ifWrong
  } else {
    const started = stakesOf(item(spaces, seat), face)
    if (started) return { ...state, chance: started }
  }
  return {
    spaces: spaces.with(seat, to),
    turn: turn + 1,
    chance: null,
    firstHome: firstHome ?? (to >= rules.spaces ? seat : null),
  }
}

export function describe({ seats }: Race, { before, input, after }: Step<'race'>): RaceEvent {
  const seat = before.turn % seats
  const face = facesOf(input)[0] ?? 0
  const common = {
    seat,
    turn: before.turn,
    round: Math.floor(before.turn / seats),
    roll: before.chance?.roll ?? face,
    from: item(before.spaces, seat),
  }
  if ('guess' in input) return { type: 'guess', guess: input.guess, ...common }
  if (after.chance) {
    const { ifRight, ifWrong } = after.chance
    return { type: 'chance', ifRight, ifWrong, ...common }
  }
  const to = item(after.spaces, seat)
  const guess = before.chance?.guess
  if (!guess) return { type: 'move', to, ...common }
  return {
    type: 'verdict',
    guess,
    face,
    parity: parity(face),
    right: parity(face) === guess,
    to,
    ...common,
  }
}

export const scores = (_: Race, { spaces }: RaceState): number[] => spaces

export const winners = ({ rules }: Race, { spaces, firstHome }: RaceState): number[] =>
  rules.finish === 'first' && firstHome !== null ? [firstHome] : highestSeats(spaces)
