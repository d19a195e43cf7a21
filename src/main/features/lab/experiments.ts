import { randomInt, randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { lab } from '@shared/bridge/lab'
import { variantKey, variantOf, type Variant } from '@shared/games'
import { phrase } from '@shared/messages/phrase'
import { membersOf, type Activity } from '@shared/model/group'
import { EXPERIMENT_LIMITS, type Tally } from '@shared/model/lab'
import { Refusal } from '@shared/model/result'
import {
  findActivity,
  listActivityRows,
  readActivity,
  removeActivity,
  saveActivity,
} from '../../storage/activities'
import { findGroup } from '../../storage/roster'
import { createWork } from '../../work'
import type { Context, Handlers } from '../context'
import {
  readable,
  readExperiment,
  throwersOf,
  trialsIn,
  viewOf,
  type Experiment,
  type ExperimentStep,
} from './experiment'
import { readScores } from './scores'
import { goOf, playAlone } from './solo'
import type { LAB_JOBS } from './trials'
import { runTrials } from './trials'

/** So few trials are over before a worker could start. */
const FEW_TRIALS = 100

interface Position {
  experimentId: string
  at: number
}

const fresh = (groupId: string, variant: Variant, seed = randomInt(100_000)): Activity => ({
  id: randomUUID(),
  groupId,
  kind: 'experiment',
  savedAt: new Date().toISOString(),
  body: { ...variant, seed, steps: [] },
})

/** A class's saved experiments, and each step that one can take. */
export function experiments({ stores, runJob }: Context<typeof LAB_JOBS>) {
  const tallies = new LRUCache<string, Tally>({ max: 100 })

  const view = (experiment: Experiment) => viewOf(experiment, stores.profiles.players)

  /** The last changed first. */
  const savedBy = (groupId: string) =>
    listActivityRows(stores.games, groupId, 'experiment').flatMap((row) => readActivity(row) ?? [])

  function load(experimentId: string): Experiment {
    const activity = findActivity(stores.games, experimentId)
    if (activity?.kind === 'experiment') return readExperiment(activity)
    throw new Refusal('not-found', phrase('experiment.notFound'))
  }

  /** The experiment, if the caller has seen exactly its steps so far. */
  function loadAt({ experimentId, at }: Position): Experiment {
    const experiment = load(experimentId)
    if (experiment.steps.length === at) return experiment
    throw new Refusal('stale', phrase('experiment.stale'))
  }

  function save(changed: Activity, replaced: Activity[] = []) {
    const activity = { ...changed, savedAt: new Date().toISOString() }
    const experiment = readExperiment(activity)
    stores.writeGames((db) => {
      for (const { id } of replaced) removeActivity(db, id)
      saveActivity(db, activity)
    })
    return view(experiment)
  }

  const withSteps = ({ activity }: Experiment, steps: ExperimentStep[]) =>
    save({ ...activity, body: { ...activity.body, steps } })

  const add = (experiment: Experiment, step: ExperimentStep) =>
    withSteps(experiment, [...experiment.steps, step])

  const keyOf = (experiment: Experiment, trials: number) =>
    `${variantKey(experiment)} ${experiment.seed} ${trials}`

  async function play(
    experiment: Experiment,
    from: Tally | null,
    goal: number,
    work = createWork(),
  ) {
    const { seed } = experiment
    const counts = from?.counts ?? []
    const request = { ...variantOf(experiment), seed, counts, goal }
    const tally = await (goal - (from?.total ?? 0) <= FEW_TRIALS
      ? runTrials(request, work)
      : runJob('runTrials', request, work))
    tallies.set(keyOf(experiment, tally.total), tally)
    return tally
  }

  async function tallySoFar(experiment: Experiment): Promise<Tally | null> {
    const trials = trialsIn(experiment.steps)
    if (trials === 0) return null
    return tallies.get(keyOf(experiment, trials)) ?? play(experiment, null, trials)
  }

  return {
    blankExperiment: ({ groupId, ...variant }) => ({
      ...view(readExperiment(fresh(groupId, variant))),
      id: null,
    }),

    startExperiment({ groupId, seed, ...variant }) {
      findGroup(stores.games, stores.profiles, groupId)
      const unused = savedBy(groupId).filter(
        ({ body }) => Array.isArray(body.steps) && body.steps.length === 0,
      )
      return save(fresh(groupId, variant, seed), unused)
    },

    openExperiment({ groupId, experimentId }) {
      if (experimentId !== undefined) return view(load(experimentId))
      const [activity] = savedBy(groupId)
      return activity ? view(readExperiment(activity)) : null
    },

    listExperiments: async ({ groupId }) =>
      (await readable(savedBy(groupId))).map((experiment) => ({
        ...variantOf(experiment),
        id: experiment.activity.id,
        savedAt: experiment.activity.savedAt,
        results: experiment.results.length,
        trials: trialsIn(experiment.steps),
      })),

    guessResult: ({ value, ...position }) => add(loadAt(position), { type: 'guess', value }),

    addScores({ text, ...position }) {
      const before = loadAt(position)
      const { values, rejected } = readScores(before, text)
      const experiment = values.length > 0 ? add(before, { type: 'scores', values }) : view(before)
      return { experiment, rejected }
    },

    throwForEveryone(position) {
      const before = loadAt(position)
      const members = membersOf(stores.profiles.players, before.activity.groupId)
      const goes = throwersOf(members, view(before).results).map((thrower) => ({
        ...thrower,
        inputs: playAlone(before, () => randomInt(1, 7)).inputs,
      }))
      return {
        experiment: add(before, { type: 'throws', goes }),
        goes: goes.map(({ inputs, ...thrower }) => ({ ...thrower, ...goOf(before, inputs) })),
      }
    },

    async addTrials({ count, ...position }, work) {
      const before = loadAt(position)
      const done = trialsIn(before.steps)
      const { results, trials } = EXPERIMENT_LIMITS
      if (done + count > trials)
        throw new Refusal('too-large', phrase('experiment.full', { results, trials }))
      const { total } = await play(before, await tallySoFar(before), done + count, work)
      // It is loaded again, since another step may have been taken meanwhile.
      return add(loadAt(position), { type: 'trials', count: total - done })
    },

    tallyTrials: ({ experimentId }) => tallySoFar(load(experimentId)),
    revealExact: (position) => add(loadAt(position), { type: 'reveal' }),

    undoStep(position) {
      const experiment = loadAt(position)
      if (position.at === 0) throw new Refusal('illegal-move', phrase('experiment.nothingToUndo'))
      return withSteps(experiment, experiment.steps.slice(0, -1))
    },

    setColumnWidth({ experimentId, width }) {
      const { activity } = load(experimentId)
      return save({ ...activity, body: { ...activity.body, columnWidth: width } })
    },
  } satisfies Partial<Handlers<typeof lab>>
}
