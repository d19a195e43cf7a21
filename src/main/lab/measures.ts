import type { Kind, Measure, Variant } from '@shared/games'
import type { Experiment, Outcome } from '@shared/lab'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import { mean, median } from '../engine/distribution'
import type { Measurement } from '../engine/mode'
import { MODES } from '../engine/modes'
import { openingChances } from '../engine/summary'

export function measurementOf<K extends Kind>(kind: K, measure: Measure): Measurement<K> {
  const measurements: Partial<Record<Measure, Measurement<K>>> = MODES[kind].measurements
  const measurement = measurements[measure]
  if (!measurement)
    throw new Refusal(
      'bad-request',
      phrase('refusal.noMeasure', { game: phrase(`${kind}.title`), measure }),
    )
  return measurement
}

const exactShares = <K extends Kind>({
  kind,
  rules,
  seats,
  measure,
}: Variant<K> & Omit<Experiment, keyof Variant>) =>
  Array.from(measurementOf<K>(kind, measure).exact({ rules, seats }))

export function exactOutcome(experiment: Experiment): Outcome {
  const shares = exactShares(experiment)
  const chances = openingChances(experiment, experiment.seats)
  return { shares, mean: mean(shares), median: median(shares), chances }
}
