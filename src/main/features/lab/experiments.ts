import { randomInt, randomUUID } from 'node:crypto'
import type { lab } from '@shared/bridge/lab'
import { variantOf } from '@shared/games'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { membersOf, type Activity } from '@shared/model/group'
import {
  DRAW,
  EXPERIMENT_LIMITS,
  isComparison,
  lessonOf,
  planOf,
  type Plan,
} from '@shared/model/lab'
import { isPupil } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import {
  findActivity,
  listActivityRows,
  readActivity,
  removeActivity,
  saveActivity,
} from '../../storage/activities'
import { findGroup } from '../../storage/roster'
import type { Context, Handlers } from '../context'
import { countTrials } from './counts'
import {
  canAsk,
  readable,
  readExperiment,
  throwersOf,
  tooFull,
  trialsIn,
  viewOf,
  type Experiment,
  type ExperimentStep,
} from './experiment'
import { shownGoes } from './goes'
import { readScores } from './scores'
import { throwsFor } from './throws'
import type { LAB_JOBS } from './jobs'

interface Position {
  experimentId: string
  at: number
}

function fresh(groupId: string, plan: Plan, seed = randomInt(100_000)): Activity {
  if (!canAsk(plan)) throw new Refusal('bad-request', phrase('experiment.sameRules'))
  const asked = isComparison(plan) ? planOf(plan) : variantOf(plan)
  const savedAt = new Date().toISOString()
  return {
    id: randomUUID(),
    groupId,
    kind: 'experiment',
    savedAt,
    body: { ...asked, seed, steps: [] },
  }
}

const isEmpty = (list: unknown) => Array.isArray(list) && list.length === 0

/** It is read loosely, so that a damaged experiment is still found in its lesson. */
const lessonIn = ({ body }: Activity) => lessonOf({ question: 'average', ...body } as Plan)

const stale = () => new Refusal('stale', phrase('experiment.stale'))

/** A class's saved experiments, and each step that one can take. */
export function experiments(context: Context<typeof LAB_JOBS>) {
  const { stores } = context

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
    throw stale()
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

  function withSteps({ activity }: Experiment, steps: ExperimentStep[], undone: ExperimentStep[]) {
    const body = { ...activity.body, steps, undone: isEmpty(undone) ? undefined : undone }
    return save({ ...activity, body })
  }

  const add = (experiment: Experiment, step: ExperimentStep) =>
    withSteps(experiment, [...experiment.steps, step], [])

  return {
    blankExperiment: ({ groupId, ...plan }) => ({
      ...view(readExperiment(fresh(groupId, plan))),
      id: null,
    }),

    startExperiment({ groupId, seed, ...plan }) {
      findGroup(stores.games, stores.profiles, groupId)
      const unused = savedBy(groupId).filter(
        (saved) =>
          lessonIn(saved) === lessonOf(plan) && isEmpty(saved.body.steps) && !saved.body.undone,
      )
      return save(fresh(groupId, plan, seed), unused)
    },

    openExperiment({ groupId, experimentId, lesson }) {
      if (experimentId !== undefined) return view(load(experimentId))
      const activity = savedBy(groupId).find((saved) => !lesson || lessonIn(saved) === lesson)
      return activity ? view(readExperiment(activity)) : null
    },

    listExperiments: async ({ groupId }) =>
      (await readable(savedBy(groupId))).map((experiment) => ({
        ...planOf(experiment),
        id: experiment.activity.id,
        savedAt: experiment.activity.savedAt,
        results: experiment.results.length,
        trials: trialsIn(experiment.steps),
      })),

    guessResult({ value, ...position }) {
      const before = loadAt(position)
      if (isComparison(before) && value > DRAW) throw stale()
      return add(before, { type: 'guess', value })
    },

    addScores({ text, side, ...position }) {
      const before = loadAt(position)
      const rules = before.sides[side]
      if (!rules) throw stale()
      const { values, rejected } = readScores(rules, text)
      const step = {
        type: 'scores',
        ...(isComparison(before) && { side }),
        values,
      } as const
      return { experiment: values.length > 0 ? add(before, step) : view(before), rejected }
    },

    correctResult({ index, value, ...position }) {
      const before = loadAt(position)
      const result = before.results.find((result) => result.index === index)
      if (!result) throw stale()
      if (value === result.value) return view(before)
      const [slip] = readScores(item(before.sides, result.side), String(value ?? '')).rejected
      if (slip) throw new Refusal('bad-request', phrase('experiment.slip', slip))
      return add(before, { type: 'correct', index, value })
    },

    throwForEveryone({ absentIds, ...position }) {
      const before = loadAt(position)
      const absent = new Set(absentIds)
      const pupils = membersOf(stores.profiles.players, before.activity.groupId).filter(isPupil)
      const present = pupils.filter(({ id }) => !absent.has(id))
      if (pupils.length > 0 && present.length === 0)
        throw new Refusal('bad-request', phrase('experiment.nobodyHere'))
      const { goes, waiting } = throwsFor(before, present)
      return {
        waiting,
        experiment: add(before, { type: 'throws', goes }),
        goes: goes.flatMap((go, index) => {
          const rules = item(before.sides, go.side ?? 0)
          const throwers = throwersOf(go, index, rules.seats)
          return shownGoes(rules, go.side ?? 0, go.inputs).map((shown, seat) => ({
            ...shown,
            ...item(throwers, seat),
          }))
        }),
      }
    },

    async addTrials({ count, ...position }, work) {
      const { sides, seed, steps } = loadAt(position)
      const done = trialsIn(steps)
      if (done + count > EXPERIMENT_LIMITS.trials) throw tooFull()
      const { total } = item(await countTrials(context, { sides, seed }, done + count, work), 0)
      // It is loaded again, since another step may have been taken meanwhile.
      const before = loadAt(position)
      return total > done ? add(before, { type: 'trials', count: total - done }) : view(before)
    },

    tallyTrials({ experimentId }, work) {
      const { sides, seed, steps } = load(experimentId)
      const trials = trialsIn(steps)
      return trials === 0 ? [] : countTrials(context, { sides, seed }, trials, work)
    },

    revealExact: (position) => add(loadAt(position), { type: 'reveal' }),

    undoStep(position) {
      const experiment = loadAt(position)
      const { steps, undone } = experiment
      if (steps.length === 0) throw new Refusal('illegal-move', phrase('experiment.nothingToUndo'))
      return withSteps(experiment, steps.slice(0, -1), [item(steps, -1), ...undone])
    },

    redoStep(position) {
      const experiment = loadAt(position)
      const [next, ...later] = experiment.undone
      if (!next) throw stale()
      return withSteps(experiment, [...experiment.steps, next], later)
    },

    setColumnWidth({ experimentId, width }) {
      const { activity } = load(experimentId)
      return save({ ...activity, body: { ...activity.body, columnWidth: width } })
    },
  } satisfies Partial<Handlers<typeof lab>>
}
