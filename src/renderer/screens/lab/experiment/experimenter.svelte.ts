import pLimit from 'p-limit'
import { SvelteSet } from 'svelte/reactivity'
import type { Progress } from '@shared/bridge/events'
import {
  BATCHES,
  LARGEST_BATCH,
  planOf,
  type ClassExperiment,
  type Go,
  type Plan,
  type RejectedScore,
  type Thrower,
} from '@shared/model/lab'
import type { Result } from '@shared/model/result'
import { bridge, orToast, runTask } from '../../../state/bridge'
import type { LessonCard } from '../lessons'
import { TrialCounts } from './trialCounts.svelte'

type Position = { experimentId: string; at: number }

/** The pupils who are away. It is not saved, since tomorrow they may be back. */
export const absent = new SvelteSet<string>()

/** One group's experiment in one lesson, and what has been typed for it. It sends main one step at a time. */
export class Experimenter {
  /** A blank until the group takes its first step, and null until main has answered. */
  experiment = $state.raw<ClassExperiment | null>(null)
  readonly counts = new TrialCounts()
  /** Why the saved experiment is not on show. */
  problem = $state('')
  /** By side. */
  typed = $state(['', ''])
  rejected = $state.raw<RejectedScore[][]>([[], []])
  /** Everyone's throws, which are saved, and stay off the chart until they have been watched. */
  throws = $state.raw<{
    experiment: ClassExperiment
    goes: (Go & Thrower)[]
    waiting: number
  } | null>(null)
  /** Just after a roll, how many pupils it had no room for. */
  waiting = $state(0)
  /** The index of the first of the results that have only just arrived. */
  freshFrom = $state(Infinity)
  /** While a million trials are being added, how many there were before. */
  addingFrom = $state<number | null>(null)
  #isThrowing = false
  #queued = $state(0)
  readonly #queue = pLimit(1)
  #trials: AbortController | undefined

  constructor(
    readonly groupId: string,
    readonly lesson: LessonCard,
  ) {}

  get isBusy(): boolean {
    return this.#queued > 0
  }

  get isRunning(): boolean {
    return this.addingFrom !== null
  }

  get plan(): Plan {
    return planOf(this.experiment ?? this.lesson.plan)
  }

  /** What a lesson does next. */
  get next(): 'guess' | 'throw' | (typeof BATCHES)[number] | 'reveal' | null {
    const { experiment } = this
    if (!experiment?.at) return 'guess'
    if (this.waiting > 0) return 'throw'
    if (experiment.exact) return null
    if (experiment.results.length === 0 && experiment.trials === 0) return 'throw'
    return (
      BATCHES.find((_, index) => experiment.largestBatch <= (BATCHES[index - 1] ?? 0)) ?? 'reveal'
    )
  }

  open(experimentId: string): Promise<void> {
    return this.#inTurn(() => this.#load(experimentId))
  }

  /** Reloads from main, without marking the experiment as busy. */
  refresh(): void {
    void this.#queue(() => (this.throws ? undefined : this.#load(this.experiment?.id)))
  }

  leave(): void {
    this.chartThrows()
    this.freshFrom = Infinity
  }

  begin(plan: Plan, seed?: number): Promise<void> {
    return this.#inTurn(() => this.#start(plan, seed))
  }

  guess(value: number): Promise<void> {
    return this.#change((position) => bridge.guessResult({ ...position, value }))
  }

  /** A slip is forgotten once it has been mended, so that it is not said over good input. */
  type(side: number, text: string): void {
    this.typed[side] = text
    const words = text.split(/\s+/)
    const slips = this.rejected[side] ?? []
    const left = slips.filter((slip) => words.includes(slip.text))
    if (left.length < slips.length) this.rejected = this.rejected.with(side, left)
  }

  /** The field is emptied for the next score, and whatever could not be added goes back in it. */
  async addTyped(side: number): Promise<void> {
    const text = this.typed[side] ?? ''
    if (text.trim() === '') return
    this.typed[side] = ''
    let left = text
    await this.#step(
      (position) => bridge.addScores({ ...position, text, side }),
      ({ experiment, rejected }) => {
        this.#show(experiment)
        this.rejected = this.rejected.with(side, rejected)
        left = rejected.map((entry) => entry.text).join(' ')
      },
    )
    if (left) this.typed[side] = `${left} ${this.typed[side]}`
  }

  addOutcome(value: number): Promise<void> {
    return this.#step(
      (position) => bridge.addScores({ ...position, text: String(value), side: 0 }),
      ({ experiment }) => this.#show(experiment),
    )
  }

  /** Unlike other steps it hands back a refusal, for its dialog to show. */
  correct(index: number, value: number | null): Promise<Result<ClassExperiment>> {
    return this.#inTurn(async () => {
      const { id, at = 0 } = this.experiment ?? {}
      const result = await bridge.correctResult({ experimentId: id ?? '', at, index, value })
      if (result.ok) this.#show(result.value)
      return result
    })
  }

  async throwForEveryone(): Promise<void> {
    if (this.#isThrowing || this.throws) return
    this.#isThrowing = true
    await this.#step(
      (position) => bridge.throwForEveryone({ ...position, absentIds: [...absent] }),
      (throws) => (this.throws = throws),
    )
    this.#isThrowing = false
  }

  chartThrows(): void {
    if (this.throws) this.#show(this.throws.experiment)
  }

  async addTrials(count: number): Promise<void> {
    await this.counts.known
    if (this.isRunning || this.counts.isCounting) return
    const { signal } = (this.#trials = new AbortController())
    const onProgress = ({ tallies = [] }: Progress) => this.counts.preview(tallies)
    if (count === LARGEST_BATCH) this.addingFrom = this.experiment?.trials ?? 0
    await this.#change((position) =>
      runTask((taskId) => bridge.addTrials({ ...position, count }, taskId), { signal, onProgress }),
    )
    if (count === LARGEST_BATCH) this.addingFrom = null
  }

  stopTrials(): void {
    this.#trials?.abort()
  }

  async reveal(): Promise<void> {
    if (!this.isBusy && !this.experiment?.exact) await this.#change(bridge.revealExact)
  }

  async undo(): Promise<void> {
    if (!this.isBusy && this.experiment?.at) await this.#change(bridge.undoStep)
  }

  async redo(): Promise<void> {
    if (!this.isBusy && this.experiment?.canRedo) await this.#change(bridge.redoStep)
  }

  setColumnWidth(width: number): Promise<void> {
    return this.#change(({ experimentId }) => bridge.setColumnWidth({ experimentId, width }))
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.#queued++
    return this.#queue(work).finally(() => this.#queued--)
  }

  async #load(experimentId?: string | null): Promise<void> {
    const { groupId, lesson, experiment: before } = this
    const opened = await bridge.openExperiment({
      groupId,
      lesson: lesson.id,
      experimentId: experimentId ?? undefined,
    })
    // A restore may have taken it away.
    if (!opened.ok && opened.code === 'not-found') return this.#load()
    this.problem = opened.ok ? '' : opened.message
    const experiment =
      (opened.ok && opened.value) ||
      (await orToast(bridge.blankExperiment({ ...lesson.plan, groupId })))
    if (!experiment) return
    if (experiment.id === before?.id) this.experiment = experiment
    else this.#show(experiment)
    this.counts.follow(experiment)
  }

  async #start(plan: Plan, seed?: number): Promise<void> {
    const started = await orToast(bridge.startExperiment({ ...plan, groupId: this.groupId, seed }))
    if (!started) return
    this.problem = ''
    this.#show(started)
  }

  #step<T>(send: (position: Position) => Promise<Result<T>>, take: (reply: T) => void) {
    return this.#inTurn(async () => {
      if (!this.experiment?.id) await this.#start(this.plan, this.experiment?.seed)
      if (!this.experiment?.id) return
      const { id, at } = this.experiment
      const reply = await orToast(send({ experimentId: id, at }))
      if (reply === undefined) return this.#load(id)
      take(reply)
    })
  }

  #change(send: (position: Position) => Promise<Result<ClassExperiment>>) {
    return this.#step(send, (experiment) => this.#show(experiment))
  }

  #show(experiment: ClassExperiment): void {
    const before = this.experiment
    const isSame = experiment.id === before?.id
    this.freshFrom = isSame ? (before.results.at(-1)?.index ?? -1) + 1 : Infinity
    if (!isSame) {
      this.rejected = [[], []]
      this.counts.preview([])
    }
    this.experiment = experiment
    this.waiting = this.throws?.waiting ?? 0
    this.throws = null
    this.counts.follow(experiment)
  }
}
