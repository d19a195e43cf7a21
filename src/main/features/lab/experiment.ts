import * as z from 'zod'
import { variantKey, variantOf, type Variant } from '@shared/games'
import { sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { Activity } from '@shared/model/group'
import { EXPERIMENT_LIMITS, type ClassExperiment, type ClassResult } from '@shared/model/lab'
import { ANIMALS, currentIds, type Player } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import * as is from '@shared/model/schemas'
import { cached } from '../../engine/cache'
import { mean, median } from '../../engine/distribution'
import { mapInSlices } from '../../work'
import { exactShares, replayGo } from './solo'
import { countIn, tallyOf, trialAt } from './trials'

/** The chart has columns for this share of all results, and one more for the rest. */
const USUAL = 0.97

const go = z.compile(z.strictObject({ playerId: is.id.optional(), inputs: z.array(is.input) }))
const step = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('guess'), value: is.result }),
  z.strictObject({ type: z.literal('scores'), values: z.array(is.result) }),
  // Each go is checked by `resultsThrown`, and so only once.
  z.strictObject({ type: z.literal('throws'), goes: z.array(z.custom<z.input<typeof go>>()) }),
  z.strictObject({ type: z.literal('trials'), count: is.trialCount }),
  z.strictObject({ type: z.literal('reveal') }),
])
const body = z.compile(
  is.withVariant({ seed: is.seed, columnWidth: is.columnWidth.optional(), steps: z.array(step) }),
)

export type ExperimentStep = z.output<typeof step>

/** An experiment is its rules, its seed and a list of steps. All else is worked out from them. */
export type Experiment = z.output<typeof body> & { activity: Activity; results: ClassResult[] }

const batchesOf = (steps: ExperimentStep[]) =>
  steps.flatMap((step) => (step.type === 'trials' ? step.count : []))

export const trialsIn = (steps: ExperimentStep[]): number => sum(batchesOf(steps))

/** Every step reads all the earlier ones again, and playing a whole class's throws takes a while. */
const resultsThrown = cached(
  100,
  (variant, goes) => variantKey(variant) + JSON.stringify(goes),
  (variant: Variant, goes: unknown[]): ClassResult[] =>
    goes.map((saved) => {
      const { inputs, playerId } = go.parse(saved)
      return { value: replayGo(variant, inputs).value, isThrown: true, playerId }
    }),
)

function resultsOf(variant: Variant, step: ExperimentStep): ClassResult[] {
  if (step.type === 'scores') return step.values.map((value) => ({ value, isThrown: false }))
  return step.type === 'throws' ? resultsThrown(variant, step.goes) : []
}

/** Undefined for one that is damaged or from a later version, which is left as it is. */
function parse(activity: Activity): Experiment | undefined {
  try {
    const saved = body.parse(activity.body)
    return { ...saved, activity, results: saved.steps.flatMap((step) => resultsOf(saved, step)) }
  } catch {
    return undefined
  }
}

const isWithinLimits = ({ results, steps }: Experiment) =>
  results.length <= EXPERIMENT_LIMITS.results && trialsIn(steps) <= EXPERIMENT_LIMITS.trials

export function canReplayExperiment(activity: Activity): boolean {
  const experiment = parse(activity)
  return experiment !== undefined && isWithinLimits(experiment)
}

export const readable = async (activities: Activity[]): Promise<Experiment[]> =>
  (await mapInSlices(activities, parse)).filter((experiment) => experiment !== undefined)

export function readExperiment(activity: Activity): Experiment {
  const experiment = parse(activity)
  if (!experiment) throw new Refusal('newer-data', phrase('experiment.unreadable'))
  const { results, trials } = EXPERIMENT_LIMITS
  if (!isWithinLimits(experiment))
    throw new Refusal('too-large', phrase('experiment.full', { results, trials }))
  return experiment
}

function usualRange(shares: number[]) {
  let covered = 0
  const high = shares.findIndex((share) => (covered += share) >= USUAL)
  return { low: shares.findIndex((share) => share > 0), high }
}

export function viewOf(experiment: Experiment, players: Player[]): ClassExperiment {
  const { activity, seed, steps, results } = experiment
  const ids = currentIds(players)
  const counts: number[] = []
  for (const { value } of results) countIn(counts, value)
  const shares = exactShares(experiment)
  const trials = trialsIn(steps)
  const last = steps.at(-1)
  return {
    ...variantOf(experiment),
    id: activity.id,
    groupId: activity.groupId,
    seed,
    columnWidth: experiment.columnWidth ?? null,
    at: steps.length,
    lastStep: last?.type ?? null,
    guess: steps.findLast((step) => step.type === 'guess')?.value ?? null,
    results: results.map(({ playerId, ...result }) => ({
      ...result,
      ...(playerId && { playerId: ids.get(playerId) ?? playerId }),
    })),
    tally: results.length > 0 ? tallyOf(counts) : null,
    trials,
    largestBatch: Math.max(0, ...batchesOf(steps)),
    trial: last?.type === 'trials' && last.count === 1 ? trialAt(experiment, trials - 1) : null,
    usual: usualRange(shares),
    exact: steps.some(({ type }) => type === 'reveal')
      ? { shares, mean: mean(shares), median: median(shares) }
      : null,
  }
}

/**
 * Who throws next. With no pupils, each animal stands in for one. Too many to show take it in
 * turns, and nobody goes again before all have been.
 */
export function throwersOf(members: Player[], results: ClassResult[]): { playerId?: string }[] {
  const { atOnce } = EXPERIMENT_LIMITS
  const pupils = members.filter(({ computer }) => !computer).map(({ id }) => ({ playerId: id }))
  if (pupils.length === 0) return ANIMALS.map(() => ({}))
  if (pupils.length <= atOnce) return pupils

  const goes = Map.groupBy(results, ({ playerId }) => playerId)
  const byGoes = Map.groupBy(pupils, ({ playerId }) => goes.get(playerId)?.length ?? 0)
  return byGoes.get(Math.min(...byGoes.keys()))?.slice(0, atOnce) ?? []
}
