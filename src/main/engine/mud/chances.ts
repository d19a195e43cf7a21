import type { Chances, Luck } from '@shared/frames'
import type { MudEvent, MudState } from '@shared/games/mud'
import { range } from '@shared/lists'
import { contest } from '../contest'
import { chanceAtLeast, chanceBelow, mean } from '../distribution'
import type { Setup } from '../mode'
import { outlook } from './outlook'
import { isLastRound, prompt, scores, start } from './rules'
import { contendersForTarget, groundworkForTarget, totalsUpToTarget, turnsToTarget } from './target'

function runnersIn(setup: Setup<'mud'>, state: MudState) {
  const { rules, seats } = setup
  const playing = state.card.length % seats
  return scores(setup, state).map((score, seat) => ({
    score,
    free: seat === playing ? state.free : rules.dice,
    hasPlayed: seat < playing,
  }))
}

export function chances(setup: Setup<'mud'>, state: MudState): Chances {
  const { rules, seats } = setup
  const round = Math.floor(state.card.length / seats)
  const runners = runnersIn(setup, state)
  if (rules.target !== undefined && !isLastRound(setup, state))
    return contest(contendersForTarget(rules, runners))

  // Once someone has reached a target, it is a game of a fixed number of turns.
  const turns = rules.turns ?? (prompt(setup, state) ? round + 1 : round)
  return contest(
    runners.map(({ score, free, hasPlayed }) => {
      const turnsLeft = turns - round - Number(hasPlayed)
      return { base: score, gain: outlook(rules, turnsLeft, free), unbounded: turnsLeft > 0 }
    }),
  )
}

export function* groundwork(setup: Setup<'mud'>, state: MudState): Generator<void> {
  const { rules } = setup
  for (const turns of range(rules.turns ?? 1, 1)) yield void outlook(rules, turns)
  if (rules.target === undefined) return
  // A game's summary has its opening chances.
  for (const position of [start(setup), state])
    if (!isLastRound(setup, position)) yield* groundworkForTarget(rules, runnersIn(setup, position))
}

export const rarity = ({ rules }: Setup<'mud'>, event: MudEvent): number | null =>
  event.endsTurn ? chanceAtLeast(outlook(rules, 1), event.turnScore) : null

function luckAmong(totals: Float64Array, results: number[]): Luck {
  const beats = results.map((result) => chanceBelow(totals, result))
  return { distribution: Array.from(totals), mean: mean(totals), beats }
}

export function luck({ rules, seats }: Setup<'mud'>, { card, totals }: MudState): Luck {
  const turns = card.length / seats
  if (rules.target === undefined) return luckAmong(outlook(rules, turns), totals)
  const capped = totals.map((total) => Math.min(total, rules.target))
  return {
    ...luckAmong(totalsUpToTarget(rules, turns), capped),
    turnsToFinish: turnsToTarget(rules),
    turnsTaken: totals.map((total) => (total >= rules.target ? turns : null)),
  }
}
