import type { Chances, Luck } from '@shared/frames'
import type { MudEvent, MudState } from '@shared/games/mud'
import { contest } from '../contest'
import { chanceAtLeast, chanceBelow, mean } from '../distribution'
import type { Setup } from '../mode'
import { outlook } from './outlook'
import { scores } from './rules'

export function chances(setup: Setup<'mud'>, state: MudState): Chances {
  const { rules, seats } = setup
  const round = Math.floor(state.card.length / seats)
  const playing = state.card.length % seats
  return contest(
    scores(setup, state).map((base, seat) => {
      const turnsLeft = rules.turns - round - (seat < playing ? 1 : 0)
      const free = seat === playing ? state.free : rules.dice
      return { base, gain: outlook(rules, turnsLeft, free), unbounded: turnsLeft > 0 }
    }),
  )
}

export const rarity = ({ rules }: Setup<'mud'>, event: MudEvent): number | null =>
  event.endsTurn ? chanceAtLeast(outlook(rules, 1), event.turnScore) : null

export function luck(setup: Setup<'mud'>, end: MudState): Luck {
  const totals = outlook(setup.rules, setup.rules.turns)
  return {
    distribution: Array.from(totals),
    mean: mean(totals),
    beats: scores(setup, end).map((score) => chanceBelow(totals, score)),
  }
}
