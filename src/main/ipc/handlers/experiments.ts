import { randomInt, randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Report } from '@shared/events'
import { EXPERIMENT_LIMITS, type Tally } from '@shared/experiment'
import { variantKey, variantOf, type Variant } from '@shared/games'
import { membersOf, type Activity } from '@shared/group'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import {
  readable,
  readExperiment,
  trialsIn,
  viewOf,
  type Experiment,
  type Step,
} from '../../lab/experiment'
import { goOf, playAlone } from '../../lab/goes'
import { readScores } from '../../lab/scores'
import { throwersOf } from '../../lab/throwers'
import { runTrials } from '../../lab/trials'
import {
  findActivity,
  listActivityRows,
  readActivity,
  removeActivity,
  saveActivity,
} from '../../storage/activities'
import { findGroup } from '../../storage/groups'
import type { Context, Handlers } from '../context'

/** So few trials are over before a worker could start. */
const FEW_TRIALS = 100

interface Position {
  experimentId: string
  at: number
}

const goOn: Report = () => Promise.resolve(true)

const fresh = (groupId: string, variant: Variant, seed = randomInt(100_000)): Activity => ({
  id: randomUUID(),
  groupId,
  kind: 'experiment',
  savedAt: new Date().toISOString(),
  body: { ...variant, seed, steps: [] },
})

export function experimentHandlers({ stores, desktop, runJob }: Context) {
  const tallies = new LRUCache<string, Tally>({ max: 100 })
  let stops = 0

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

  const withSteps = ({ activity }: Experiment, steps: Step[]) =>
    save({ ...activity, body: { ...activity.body, steps } })

  const add = (experiment: Experiment, step: Step) =>
    withSteps(experiment, [...experiment.steps, step])

  const keyOf = (experiment: Experiment, trials: number) =>
    `${variantKey(experiment)} ${experiment.seed} ${trials}`

  async function play(experiment: Experiment, from: Tally | null, goal: number, report: Report) {
    const { seed, activity } = experiment
    const counts = from?.counts ?? []
    const request = { ...variantOf(experiment), experimentId: activity.id, seed, counts, goal }
    const tally = await (goal - (from?.total ?? 0) <= FEW_TRIALS
      ? runTrials(request, goOn)
      : runJob('runTrials', request, report))
    tallies.set(keyOf(experiment, tally.total), tally)
    return tally
  }

  async function tallySoFar(experiment: Experiment): Promise<Tally | null> {
    const trials = trialsIn(experiment.steps)
    if (trials === 0) return null
    return tallies.get(keyOf(experiment, trials)) ?? play(experiment, null, trials, goOn)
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
      const { values, slips } = readScores(before, text)
      const experiment = values.length > 0 ? add(before, { type: 'scores', values }) : view(before)
      return { experiment, slips }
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

    async addTrials({ count, ...position }) {
      const before = loadAt(position)
      const done = trialsIn(before.steps)
      const { results, trials } = EXPERIMENT_LIMITS
      if (done + count > trials)
        throw new Refusal('too-large', phrase('experiment.full', { results, trials }))
      const stopsBefore = stops
      const { total } = await play(before, await tallySoFar(before), done + count, (event) => {
        desktop.emit(event)
        return Promise.resolve(stops === stopsBefore)
      })
      // It is loaded again, since another step may have been taken meanwhile.
      return add(loadAt(position), { type: 'trials', count: total - done })
    },

    stopTrials() {
      stops++
      return null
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
  } satisfies Partial<Handlers>
}
