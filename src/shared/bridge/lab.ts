import * as z from 'zod'
import { SEATS, type DiceSource } from '../model/game'
import type {
  ClassExperiment,
  DiceCheck,
  ExactFigures,
  ExperimentListing,
  Go,
  RejectedScore,
  Tally,
} from '../model/lab'
import * as is from '../model/schemas'
import { aGroup, aPlayer, takes, type SavedAs, fileName } from './method'

const anExperiment = z.object({ experimentId: is.id })
/** `at` is the number of steps that the caller has seen. */
const aStep = anExperiment.extend({ at: z.int() })
const tableRows = z.array(z.array(z.union([z.string(), z.number()])).max(50)).max(50_000)

export const lab = {
  /** How an experiment would look before its first step. */
  blankExperiment: takes(is.withVariant(aGroup.shape)).gives<ClassExperiment>(),
  /** The group's earlier experiments are kept, unless nothing was done in them. */
  startExperiment: takes(
    is.withVariant({ groupId: is.id, seed: is.seed.optional() }),
  ).gives<ClassExperiment>(),
  /** The one that the group changed last, unless another is named. Null if it has none. */
  openExperiment: takes(
    aGroup.extend({ experimentId: is.id.optional() }),
  ).gives<ClassExperiment | null>(),
  /** The last changed first. */
  listExperiments: takes(aGroup).gives<ExperimentListing[]>(),
  guessResult: takes(aStep.extend({ value: is.result })).gives<ClassExperiment>(),
  /** Adds every result in the text, and gives back the rest. */
  addScores: takes(aStep.extend({ text: z.string().max(100_000) })).gives<{
    experiment: ClassExperiment
    rejected: RejectedScore[]
  }>(),
  throwForEveryone: takes(aStep).gives<{ experiment: ClassExperiment; goes: Go[] }>(),
  /** If it is cancelled, the trials so far are kept. */
  addTrials: takes(aStep.extend({ count: is.trialCount })).gives<ClassExperiment>(),
  /** Asked for apart, since millions of trials take a while to play again. */
  tallyTrials: takes(anExperiment).gives<Tally | null>(),
  revealExact: takes(aStep).gives<ClassExperiment>(),
  undoStep: takes(aStep).gives<ClassExperiment>(),
  setColumnWidth: takes(anExperiment.extend({ width: is.columnWidth })).gives<ClassExperiment>(),

  exactOutcome: takes(
    is.withVariant({ seats: is.wholeNumber(SEATS), measure: is.measure }),
  ).gives<ExactFigures>(),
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
