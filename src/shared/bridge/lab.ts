import * as z from 'zod'
import type { DiceSource } from '../model/game'
import { REGISTER_LIMITS } from '../model/group'
import type {
  ClassExperiment,
  DiceCheck,
  ExactFigures,
  ExperimentListing,
  Go,
  RejectedScore,
  Tally,
  Thrower,
} from '../model/lab'
import * as is from '../model/schemas'
import { aGroup, aPlayer, takes, type SavedAs, fileName } from './method'

const anExperiment = z.object({ experimentId: is.id })
/** `at` is the number of steps that the caller has seen. */
const aStep = anExperiment.extend({ at: z.int() })
const tableRows = z.array(z.array(z.union([z.string(), z.number()])).max(50)).max(50_000)

export const lab = {
  /** How an experiment would look before its first step. */
  blankExperiment: takes(
    is.withVariant({ ...aGroup.shape, ...is.question }),
  ).gives<ClassExperiment>(),
  /** The group's earlier experiments are kept, unless nothing was done in them. */
  startExperiment: takes(
    is.withVariant({ ...aGroup.shape, ...is.question, seed: is.seed.optional() }),
  ).gives<ClassExperiment>(),
  /** The one that the group changed last, in this lesson or any, unless another is named. */
  openExperiment: takes(
    aGroup.extend({ experimentId: is.id.optional(), lesson: is.id.optional() }),
  ).gives<ClassExperiment | null>(),
  /** The last changed first. */
  listExperiments: takes(aGroup).gives<ExperimentListing[]>(),
  guessResult: takes(aStep.extend({ value: is.result })).gives<ClassExperiment>(),
  /** Adds every result in the text, and gives back the rest. */
  addScores: takes(
    aStep.extend({ text: z.string().max(100_000), side: z.int().min(0).max(1).default(0) }),
  ).gives<{
    experiment: ClassExperiment
    rejected: RejectedScore[]
  }>(),
  /** Null removes the result. */
  correctResult: takes(
    aStep.extend({ index: z.int(), value: is.result.nullable() }),
  ).gives<ClassExperiment>(),
  throwForEveryone: takes(
    aStep.extend({ absentIds: z.array(is.id).max(REGISTER_LIMITS.names).default([]) }),
  ).gives<{ experiment: ClassExperiment; goes: (Go & Thrower)[]; waiting: number }>(),
  /** If it is cancelled, the trials so far are kept. */
  addTrials: takes(aStep.extend({ count: is.trialCount })).gives<ClassExperiment>(),
  /** By side. Trials that were imported must be played once, which takes a while. */
  tallyTrials: takes(anExperiment).gives<Tally[]>(),
  revealExact: takes(aStep).gives<ClassExperiment>(),
  undoStep: takes(aStep).gives<ClassExperiment>(),
  redoStep: takes(aStep).gives<ClassExperiment>(),
  setColumnWidth: takes(anExperiment.extend({ width: is.columnWidth })).gives<ClassExperiment>(),

  exactOutcome: takes(is.variant).gives<ExactFigures>(),
  checkDice: takes(aPlayer.extend(aGroup.shape).partial()).gives<Record<DiceSource, DiceCheck>>(),
  saveTable: takes(
    z.object({
      fileName,
      /** The first is the header. */
      rows: tableRows,
      format: z.enum(['csv', 'xlsx']),
      /** A workbook's second sheet, for such as the rules and the seed. */
      about: tableRows.optional(),
    }),
  ).gives<SavedAs>(),
}
