import type { Chances, Luck } from '@shared/frames'
import type { RaceEvent, RaceState } from '@shared/games/race'
import { item } from '@shared/lists'
import { contest, type Contender } from '../contest'
import { addInto, chanceBelow, mean } from '../distribution'
import type { Setup } from '../mode'
import { ranks, ranksPerRound, spaceAfter, turnsToFinish } from './outlook'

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
    beats: end.spaces.map((space) => chanceBelow(distribution, Math.min(space, rules.spaces))),
    turnsToFinish: turnsToFinish(rules.spaces),
    turnsTaken: end.spaces.map((space) => (space >= rules.spaces ? turns : null)),
  }
}
