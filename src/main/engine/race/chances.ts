import type { Chances, Luck, RaceEvent, RaceState } from '@shared/frames'
import { item } from '@shared/lists'
import { contest, type Contender } from '../contest'
import { chanceBelow, mean } from '../distribution'
import type { Setup } from '../mode'
import { arrivals, OVERSHOOTS, spaceAfter, turnsToFinish } from './outlook'

type Race = Setup<'race'>

/**
 * Each way of finishing gets a rank, so that the highest rank wins: an earlier round first, and
 * within a round the earlier seat (`first`) or the greater overshoot (`furthest`).
 */
function contender({ rules, seats }: Race, state: RaceState, seat: number): Contender {
  const table = arrivals(rules.spaces)
  const playing = state.turn % seats
  const chance = seat === playing ? state.chance : null
  const starts = chance ? [chance.ifRight, chance.ifWrong] : [item(state.spaces, seat)]
  // Turns still needed count from this round, or from the next once the seat has rolled.
  const thisRoundSpent = seat < playing || chance !== null

  const length = item(table, 0).length
  const gain = new Float64Array(length + OVERSHOOTS)
  for (const start of starts) {
    item(table, start).forEach((arrival, index) => {
      const overshoot = index % OVERSHOOTS
      const roundRank = length - (index - overshoot) - (thisRoundSpent ? OVERSHOOTS : 0)
      const rank = roundRank + (rules.finish === 'first' ? seats - 1 - seat : overshoot)
      gain[rank] = (gain[rank] ?? 0) + arrival / starts.length
    })
  }
  return { base: 0, gain, unbounded: false }
}

export const chances = (setup: Race, state: RaceState): Chances =>
  contest(state.spaces.map((_, seat) => contender(setup, state, seat)))

export function rarity({ rules, seats }: Race, event: RaceEvent): number | null {
  if (!('to' in event) || event.to < rules.spaces) return null
  const turnsTaken = Math.floor(event.turn / seats) + 1
  return chanceBelow(turnsToFinish(rules.spaces), turnsTaken + 1)
}

export function luck({ rules, seats }: Race, end: RaceState): Luck {
  const distribution = spaceAfter(rules.spaces, end.turn / seats)
  return {
    distribution,
    mean: mean(distribution),
    beats: end.spaces.map((space) => chanceBelow(distribution, Math.min(space, rules.spaces))),
  }
}
