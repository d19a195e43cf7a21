import type { MudEvent, MudState } from '@shared/games/mud'
import { item, range } from '@shared/lists'
import type { Chances, Luck, Prompt, Stakes } from '@shared/model/frames'
import { contest } from '../contest'
import { chanceAtLeast, chanceBelow, mean } from '../distribution'
import type { Setup } from '../rulebook'
import { outlook } from './outlook'
import { isLastRound, prompt, scores, start } from './rules'
import { contendersForTarget, tableStepsForTarget, totalsUpToTarget, turnsToTarget } from './target'

function runnersIn(setup: Setup<'mud'>, state: MudState) {
  const { rules, seats } = setup
  const playing = state.turn % seats
  return scores(setup, state).map((score, seat) => ({
    score,
    free: seat === playing ? state.free : rules.dice,
    hasPlayed: seat < playing,
  }))
}

export function chances(setup: Setup<'mud'>, state: MudState): Chances {
  const { rules, seats } = setup
  const round = Math.floor(state.turn / seats)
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

export function* tableSteps(setup: Setup<'mud'>, state: MudState): Generator<void> {
  const { rules } = setup
  for (const turns of range(rules.turns ?? 1, 1)) yield void outlook(rules, turns)
  if (rules.target === undefined) return
  // A game's summary has its opening chances.
  for (const position of [start(setup), state])
    if (!isLastRound(setup, position)) yield* tableStepsForTarget(rules, runnersIn(setup, position))
}

export const rarity = ({ rules }: Setup<'mud'>, event: MudEvent): number | null =>
  event.endsTurn ? chanceAtLeast(outlook(rules, 1), event.turnScore) : null

function luckAmong(totals: Float64Array, results: number[]): Luck {
  const betterThan = results.map((result) => chanceBelow(totals, result))
  return { distribution: Array.from(totals), mean: mean(totals), betterThan }
}

export function luck({ rules, seats }: Setup<'mud'>, { turn, totals }: MudState): Luck {
  const turns = turn / seats
  if (rules.target === undefined) return luckAmong(outlook(rules, turns), totals)
  const capped = totals.map((total) => Math.min(total, rules.target))
  return {
    ...luckAmong(totalsUpToTarget(rules, turns), capped),
    turnsToFinish: turnsToTarget(rules),
    turnsTaken: totals.map((total) => (total >= rules.target ? turns : null)),
  }
}

/** A target is worth telling once it is about as near as a good turn. */
const WITHIN_REACH = 25

export function stakes(setup: Setup<'mud'>, state: MudState, { seat }: Prompt): Stakes<'mud'> {
  const { rules, seats } = setup
  const totals = scores(setup, state)
  const total = item(totals, seat)
  const playsLast = seat === seats - 1

  if (isLastRound(setup, state)) {
    const toBeat = Math.max(...totals.toSpliced(seat, 1))
    const goal = playsLast ? 'win' : 'lead'
    const matters = total <= toBeat && (playsLast || toBeat > 0)
    return { isLastRound: true, need: matters ? { goal, points: toBeat + 1 - total } : null }
  }

  const points = (rules.target ?? Infinity) - total
  const goal = playsLast ? 'win' : 'target'
  return { isLastRound: false, need: points <= WITHIN_REACH ? { goal, points } : null }
}
