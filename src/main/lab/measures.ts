import type { Measure, Experiment, Outcome } from '@shared/lab'
import { item } from '@shared/lists'
import { Refusal } from '@shared/result'
import { TITLES, type Kind, type RulesOf, type Variant } from '@shared/rules'
import type { StateOf } from '@shared/frames'
import { mean, median, type Distribution } from '../engine/distribution'
import type { Setup } from '../engine/mode'
import { MODES } from '../engine/modes'
import { outlook } from '../engine/mud/outlook'
import { turnsToFinish } from '../engine/race/outlook'
import { openingChances } from '../engine/summary'

export type PlayOut<K extends Kind> = (setup: Setup<K>) => StateOf[K]

export interface Gauge<K extends Kind> {
  exact: (rules: RulesOf[K]) => Distribution
  /** The value of one trial, given its finished game. */
  read: (end: StateOf[K], setup: Setup<K>, playOut: PlayOut<K>) => number
}

const GAUGES: { [K in Kind]: Partial<Record<Measure, Gauge<K>>> } = {
  mud: {
    turnScore: { exact: (rules) => outlook(rules, 1), read: ({ card }) => item(card, 0) },
    gameScore: {
      exact: (rules) => outlook(rules, rules.turns),
      read: (end, setup) => item(MODES.mud.scores(setup, end), 0),
    },
  },
  race: {
    turnsToFinish: {
      exact: ({ spaces }) => turnsToFinish(spaces),
      // A race stops when anyone is home, which hides slow runs. So one more racer runs alone.
      read: (_, { rules }, playOut) => playOut({ rules, seats: 1 }).turn,
    },
  },
}

export function gaugeFor<K extends Kind>(kind: K, measure: Measure): Gauge<K> {
  const gauge = GAUGES[kind][measure]
  if (!gauge) throw new Refusal('bad-request', `${TITLES[kind]} has no measure "${measure}".`)
  return gauge
}

const exactShares = <K extends Kind>({ kind, rules }: Variant<K>, measure: Measure) =>
  Array.from(gaugeFor<K>(kind, measure).exact(rules))

export function exactOutcome(experiment: Experiment): Outcome {
  const shares = exactShares(experiment, experiment.measure)
  const chances = openingChances(experiment, experiment.seats)
  return { shares, mean: mean(shares), median: median(shares), chances }
}
