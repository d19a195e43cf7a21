import type { TargetRules } from '@shared/games/mud'
import { item } from '@shared/lists'
import type { Contender } from '../contest'
import { chanceBelow, chanceOf, IMPOSSIBLE } from '../distribution'
import { approach, UNSEEN } from './approach'
import { outlookBelowTarget } from './outlook'

/** A seat that is short of the target, and whether it has had its turn in this round. */
interface Runner {
  score: number
  free: number
  hasPlayed: boolean
}

/** A seat in one round: the chances that it was still short, and that it arrives now. */
interface Entrant {
  wasShort: number
  arrival: Float64Array
  /** The chance of arriving at least as far over as the ranks have got. */
  beyond: number
  ranks: number[]
}

/** At most this, the game ends in this round with two seats both beyond the ranks so far. */
function chanceOfTwoBeyond(entrants: Entrant[]): number {
  let none = 1
  let one = 0
  let two = 0
  for (const { wasShort, beyond } of entrants) {
    two = two * wasShort + one * beyond
    one = one * wasShort + none * beyond
    none *= wasShort
  }
  return two
}

/** Adds a rank for each total, and one for all those so high that no two seats will reach them. */
function rankRound(entrants: Entrant[]): void {
  for (let over = 1; chanceOfTwoBeyond(entrants) > UNSEEN; over++) {
    for (const entrant of entrants) {
      const further = chanceOf(entrant.arrival, over)
      entrant.ranks.push(Math.max(0, entrant.beyond - further))
      entrant.beyond = further
    }
  }
  for (const { ranks, beyond } of entrants) ranks.push(beyond)
}

/** Ranks each way of finishing: an earlier round is higher, and within a round a higher total. */
export function contendersForTarget(rules: TargetRules, runners: Runner[]): Contender[] {
  const ahead = runners.map(({ score, free, hasPlayed }) => {
    const { short, arrival } = approach(rules, score, free)
    const late = Number(hasPlayed)
    return {
      short: (round: number) => short(Math.max(0, round - late)),
      arrival: (round: number) => (round > late ? arrival(round - late) : IMPOSSIBLE),
    }
  })

  let rounds = 1
  while (ahead.reduce((chance, { short }) => chance * short(rounds), 1) > UNSEEN) rounds++

  // The lowest rank is for all the rounds that no game will see.
  const ranks = ahead.map(({ short }) => [short(rounds)])
  for (let round = rounds; round > 0; round--) {
    rankRound(
      ahead.map((seat, index) => {
        const arrival = seat.arrival(round)
        return {
          wasShort: seat.short(round - 1),
          arrival,
          beyond: chanceOf(arrival, 0),
          ranks: item(ranks, index),
        }
      }),
    )
  }
  return ranks.map((gain) => ({ base: 0, gain: new Float64Array(gain), unbounded: true }))
}

/** What `contendersForTarget` will look up, and then what `turnsToTarget` will, a turn at a time. */
export function* tableStepsForTarget(rules: TargetRules, runners: Runner[]): Generator<void> {
  const ahead = runners.map(({ score, free }) => approach(rules, score, free))
  const allShort = (turns: number) => ahead.reduce((chance, { short }) => chance * short(turns), 1)
  for (let turn = 1; allShort(turn - 1) > UNSEEN; turn++)
    for (const { arrival } of ahead) yield void arrival(turn)
  const { short } = approach(rules, 0, rules.dice)
  for (let turn = 1; short(turn) > UNSEEN; turn++) yield
}

/** One seat's total after some turns. The last entry is everyone who has reached the target. */
export function totalsUpToTarget(rules: TargetRules, turns: number): Float64Array {
  const totals = new Float64Array(rules.target + 1)
  totals.set(outlookBelowTarget(rules)(turns, rules.dice))
  totals[rules.target] = Math.max(0, 1 - chanceBelow(totals, rules.target))
  return totals
}

/** The distribution of the turns that one seat needs. */
export function turnsToTarget(rules: TargetRules): number[] {
  const { short } = approach(rules, 0, rules.dice)
  const chances = [0]
  for (let turn = 1; short(turn - 1) > UNSEEN; turn++)
    chances.push(Math.max(0, short(turn - 1) - short(turn)))
  return chances
}
