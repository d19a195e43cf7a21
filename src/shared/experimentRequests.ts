import * as z from 'zod'
import { EXPERIMENT_LIMITS } from './experiment'
import { MAX_SEED, MAX_TRIALS } from './lab'
import * as is from './schemas'

export const seed = is.wholeNumber({ min: 0, max: MAX_SEED })
export const value = is.wholeNumber(EXPERIMENT_LIMITS.value)
export const batch = is.wholeNumber({ min: 1, max: MAX_TRIALS })
export const columnWidth = is.wholeNumber({ min: 1, max: 100 })

const anExperiment = z.object({ experimentId: is.id })
const aStep = anExperiment.extend({ at: z.int() })

export const experimentRequests = {
  /** How an experiment would look before its first step. */
  blankExperiment: is.withVariant({ groupId: is.id }),
  /** The group's earlier experiments are kept, unless nothing was done in them. */
  startExperiment: is.withVariant({ groupId: is.id, seed: seed.optional() }),
  /** The one that the group changed last, unless another is named. */
  openExperiment: z.object({ groupId: is.id, experimentId: is.id.optional() }),
  listExperiments: z.object({ groupId: is.id }),
  guessResult: aStep.extend({ value }),
  /** Adds every result in the text, and gives back the rest. */
  addScores: aStep.extend({ text: z.string().max(100_000) }),
  throwForEveryone: aStep,
  addTrials: aStep.extend({ count: batch }),
  /** The trials so far are kept. */
  stopTrials: z.object({}),
  /** Asked for apart, since millions of trials take a while to play again. */
  tallyTrials: anExperiment,
  revealExact: aStep,
  undoStep: aStep,
  setColumnWidth: anExperiment.extend({ width: columnWidth }),
}
