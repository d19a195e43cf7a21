import type { RaceEvent, RaceNeed, RaceState } from '@shared/games/race'
import { item } from '@shared/lists'
import type { Chances, Luck, Prompt, Stakes } from '@shared/model/frames'
import { FACES } from '@shared/model/game'
import { contest, type Contender } from '../contest'
import { addInto, chanceBelow, mean } from '../distribution'
import type { Setup } from '../rulebook'
import { ranks, ranksPerRound, spaceAfter, turnsToFinish } from './outlook'
import { stakesOf } from './rules'

type Race = Setup<'race'>

/**
 * Each way of finishing gets a rank, so that the highest rank wins: an earlier round first, and
 * within a round the earlier seat (`first`) or the greater overshoot (`furthest`).
 */
function contender(setup: Race, state: RaceState, seat: number): Contender {
  const { rules, seats } = setup
  const table = ranks(setup)
  const playing = state.turn % seats
  const chance = seat === playing ? state.chance : null
  // Turns still needed count from this round, or from the next once the seat has rolled.
  const headStart = seat < playing || chance ? 0 : ranksPerRound(setup)
  const base = headStart + (rules.finish === 'first' ? seats - 1 - seat : 0)

  let gain = item(table, item(state.spaces, seat))
  if (chance) {
    gain = new Float64Array(gain.length)
    for (const start of [chance.ifRight, chance.ifWrong]) addInto(gain, item(table, start), 0, 0.5)
  }
  return { base, gain, unbounded: false }
}

export const chances = (setup: Race, state: RaceState): Chances =>
  contest(state.spaces.map((_, seat) => contender(setup, state, seat)))

export function rarity({ rules }: Race, event: RaceEvent): number | null {
  if (!('to' in event) || event.to < rules.spaces) return null
  const turnsTaken = event.round + 1
  return chanceBelow(turnsToFinish(rules.spaces), turnsTaken + 1)
}

export function luck({ rules, seats }: Race, end: RaceState): Luck {
  const turns = end.turn / seats
  const distribution = spaceAfter(rules.spaces, turns)
  return {
    distribution,
    mean: mean(distribution),
    betterThan: end.spaces.map((space) => chanceBelow(distribution, Math.min(space, rules.spaces))),
    turnsToFinish: turnsToFinish(rules.spaces),
    turnsTaken: end.spaces.map((space) => (space >= rules.spaces ? turns : null)),
  }
}

interface Aim {
  goal: RaceNeed['goal']
  space: number
}

/** The spaces that are worth reaching, the best first. */
function aimsOf({ rules, seats }: Race, { spaces, firstHome }: RaceState, seat: number): Aim[] {
  if (firstHome === null) return [{ goal: 'home', space: rules.spaces }]
  if (rules.finish === 'first') return []
  const furthest = Math.max(...spaces)
  if (seat < seats - 1) return [{ goal: 'lead', space: furthest + 1 }]
  return [
    { goal: 'win', space: furthest + 1 },
    { goal: 'draw', space: furthest },
  ]
}

/** What would reach the aim in this turn, or null if nothing can. */
function needFor({ goal, space }: Aim, { spaces, chance }: RaceState, seat: number) {
  if (chance) return chance.ifRight >= space ? ({ goal, by: 'guess' } as const) : null
  const from = item(spaces, seat)
  const enough = FACES.filter((face) => from + face >= space)
  if (enough.length === 0) return null
  const lucky = enough.filter((face) => stakesOf(from, face))
  const sure = enough.filter((face) => !lucky.includes(face))
  return { goal, by: 'roll', sure, lucky } as const
}

export function stakes(setup: Race, state: RaceState, { seat }: Prompt): Stakes<'race'> {
  const [need = null] = aimsOf(setup, state, seat).flatMap((aim) => needFor(aim, state, seat) ?? [])
  return { isLastRound: state.firstHome !== null, need }
}
