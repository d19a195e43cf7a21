// Reads a saved experiment, and works out from its steps all that the screen shows.
import * as z from 'zod'
import { variantKey } from '@shared/games'
import { item, sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { Activity } from '@shared/model/group'
import {
  DRAW,
  EXPERIMENT_LIMITS,
  isInPairs,
  planOf,
  type ClassExperiment,
  type Plan,
  type Thrower,
} from '@shared/model/lab'
import { currentIds, type Player } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import * as is from '@shared/model/schemas'
import { cached } from '../../engine/cache'
import { mean, median } from '../../engine/distribution'
import { mapInSlices } from '../../work'
import { LAB_GAMES } from './games'
import { exactShares, goRulesOf, replayGo, type GoRules } from './goes'
import { countIn, tallyOf, trialAt } from './trials'

/** The chart has columns for this share of all results, and one more for the rest. */
const USUAL = 0.97

const side = z.int().min(0).optional()
const go = z.lazy(() =>
  z.compile(
    z.strictObject({
      playerId: is.id.optional(),
      /** In pairs, who went second. */
      rivalId: is.id.optional(),
      side,
      inputs: z.array(is.input),
    }),
  ),
)
export type SavedGo = z.output<typeof go>

const step = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('guess'), value: is.result }),
  z.strictObject({ type: z.literal('scores'), side, values: z.array(is.result) }),
  // Each go is checked by `resultsThrown`, and so only once.
  z.strictObject({ type: z.literal('throws'), goes: z.array(z.custom<SavedGo>()) }),
  z.strictObject({
    type: z.literal('correct'),
    index: z.int().min(0),
    value: is.result.nullable(),
  }),
  z.strictObject({ type: z.literal('trials'), count: is.trialCount }),
  z.strictObject({ type: z.literal('reveal') }),
])
const body = is.withVariant({
  ...is.question,
  seed: is.seed,
  columnWidth: is.columnWidth.optional(),
  steps: z.array(step),
  /** What can be redone, the next first. */
  undone: z.array(step).default([]),
})

export type ExperimentStep = z.output<typeof step>

interface Recorded {
  index: number
  side: number
  value: number
  /** By seat. None if it was typed. */
  throwers: Thrower[]
}

/** An experiment is its plan, its seed and a list of steps. All else is worked out from them. */
export type Experiment = z.output<typeof body> & {
  activity: Activity
  sides: GoRules[]
  results: Recorded[]
}

/** Whether the game has this question, and a second set of rules just where that compares two. */
export function canAsk({ kind, rules, question, other }: Plan): boolean {
  if (!LAB_GAMES[kind].questions.includes(question)) return false
  if (question === 'average' || isInPairs({ question })) return !other
  return other?.kind === kind && variantKey(other) !== variantKey({ kind, rules })
}

const batchesOf = (steps: ExperimentStep[]) =>
  steps.flatMap((step) => (step.type === 'trials' ? step.count : []))

export const trialsIn = (steps: ExperimentStep[]): number => sum(batchesOf(steps))

/** Who played in a go, which is the `index`th of its roll. */
export const throwersOf = (
  { playerId, rivalId }: SavedGo,
  index: number,
  seats: number,
): Thrower[] =>
  [playerId, rivalId]
    .slice(0, seats)
    .map((playerId, seat) => ({ playerId, place: index * seats + seat }))

/** Every step reads all the earlier ones again, and playing a whole class's throws takes a while. */
const resultsThrown = cached(
  100,
  (sides, goes) => JSON.stringify([sides, goes]),
  (sides: GoRules[], goes: unknown[]) =>
    goes.map((unchecked, index) => {
      const saved = go.parse(unchecked)
      const { side = 0, inputs } = saved
      const rules = item(sides, side)
      const { value } = replayGo(rules, inputs)
      return { side, value, throwers: throwersOf(saved, index, rules.seats) }
    }),
)

/** Throws at a step that does not fit the plan. */
function resultsOf(sides: GoRules[], steps: ExperimentStep[]): Recorded[] {
  const added: (Omit<Recorded, 'index'> | null)[] = []
  for (const step of steps) {
    if (step.type === 'throws') added.push(...resultsThrown(sides, step.goes))
    else if (step.type === 'scores')
      for (const value of step.values) added.push({ side: step.side ?? 0, value, throwers: [] })
    else if (step.type === 'correct') {
      const [result, { value }] = [added[step.index], step]
      if (!result) throw new RangeError('There is no such result')
      added[step.index] = value === null ? null : { ...result, value }
    }
  }
  const results = added.flatMap((result, index) => (result ? { ...result, index } : []))
  if (results.some(({ side, value }) => item(sides, side).seats > 1 && value > DRAW))
    throw new RangeError('A result in pairs is a seat or a draw')
  return results
}

/** Undefined for one that is damaged or from a later version, which is left as it is. */
function parse(activity: Activity): Experiment | undefined {
  try {
    const saved = body.parse(activity.body)
    if (!canAsk(saved)) return undefined
    const sides = goRulesOf(saved)
    return { ...saved, activity, sides, results: resultsOf(sides, saved.steps) }
  } catch {
    return undefined
  }
}

const isWithinLimits = ({ results, steps }: Experiment) =>
  results.length <= EXPERIMENT_LIMITS.results && trialsIn(steps) <= EXPERIMENT_LIMITS.trials

/** Whether it uses only what version 1 of the `.mudlark` file has. */
export const fitsFirstFormat = ({ body }: Activity): boolean =>
  !body.question && !(body.steps as ExperimentStep[]).some(({ type }) => type === 'correct')

export function canReplayExperiment(activity: Activity): boolean {
  const experiment = parse(activity)
  return experiment !== undefined && isWithinLimits(experiment)
}

export const readable = async (activities: Activity[]): Promise<Experiment[]> =>
  (await mapInSlices(activities, parse)).filter((experiment) => experiment !== undefined)

export const tooFull = () => {
  const { results, trials } = EXPERIMENT_LIMITS
  return new Refusal('too-large', phrase('experiment.full', { results, trials }))
}

export function readExperiment(activity: Activity): Experiment {
  const experiment = parse(activity)
  if (!experiment) throw new Refusal('newer-data', phrase('experiment.unreadable'))
  if (!isWithinLimits(experiment)) throw tooFull()
  return experiment
}

function usualRange(sides: number[][]) {
  const highOf = (shares: number[], covered = 0) =>
    shares.findIndex((share) => (covered += share) >= USUAL)
  return {
    low: Math.min(...sides.map((shares) => shares.findIndex((share) => share > 0))),
    high: Math.max(...sides.map((shares) => highOf(shares))),
  }
}

function tallyOnSide(results: Recorded[], side: number) {
  const counts: number[] = []
  for (const result of results) if (result.side === side) countIn(counts, result.value)
  return counts.length > 0 ? tallyOf(counts) : null
}

export function viewOf(experiment: Experiment, players: Player[]): ClassExperiment {
  const { activity, seed, steps, sides, results } = experiment
  const ids = currentIds(players)
  const exact = sides.map((side) => exactShares(side))
  const trials = trialsIn(steps)
  const last = steps.at(-1)
  return {
    ...planOf(experiment),
    id: activity.id,
    groupId: activity.groupId,
    seed,
    columnWidth: experiment.columnWidth ?? null,
    at: steps.length,
    lastStep: last?.type ?? null,
    canRedo: experiment.undone.length > 0,
    guess: steps.findLast((step) => step.type === 'guess')?.value ?? null,
    results: results.map(({ throwers, ...result }) => {
      // Of a pair, the result is the winner's.
      const { playerId, place } = throwers[throwers.length > 1 ? result.value : 0] ?? {}
      return { ...result, place, playerId: playerId && (ids.get(playerId) ?? playerId) }
    }),
    tallies: sides.map((_, side) => tallyOnSide(results, side)),
    trials,
    largestBatch: Math.max(0, ...batchesOf(steps)),
    trial: last?.type === 'trials' && last.count === 1 ? trialAt(experiment, trials - 1) : null,
    usual: isInPairs(experiment) ? { low: 0, high: item(exact, 0).length - 1 } : usualRange(exact),
    exact: steps.some(({ type }) => type === 'reveal')
      ? exact.map((shares) => ({ shares, mean: mean(shares), median: median(shares) }))
      : null,
  }
}
