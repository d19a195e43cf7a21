import pLimit from 'p-limit'
import type { Progress } from '@shared/bridge/events'
import { CLASSIC, KINDS, variantOf, type Variant } from '@shared/games'
import {
  BATCHES,
  MAX_TRIALS,
  type ClassExperiment,
  type Go,
  type RejectedScore,
  type Tally,
} from '@shared/model/lab'
import type { Result } from '@shared/model/result'
import { bridge, orToast, runTask } from '../../../state/bridge'

type Position = { experimentId: string; at: number }

const FIRST_VARIANT = { kind: KINDS[0], rules: CLASSIC[KINDS[0]] } as Variant

/** One group's experiment, and what has been typed for it. It sends main one step at a time. */
export class Experimenter {
  /** A blank until the group takes its first step, and null until main has answered. */
  experiment = $state.raw<ClassExperiment | null>(null)
  computer = $state.raw<Tally | null>(null)
  /** Why the saved experiment is not on show. */
  problem = $state('')
  typed = $state('')
  rejected = $state.raw<RejectedScore[]>([])
  /** Everyone's throws, which are saved, and stay off the chart until they have been watched. */
  throws = $state.raw<{ experiment: ClassExperiment; goes: Go[] } | null>(null)
  /** The first of the results that have only just arrived. */
  freshFrom = $state(Infinity)
  /** While a million trials are being added, how many there were before. */
  addingFrom = $state<number | null>(null)
  #isThrowing = false
  #waiting = $state(0)
  readonly #queue = pLimit(1)
  #trials: AbortController | undefined

  constructor(readonly groupId: string) {}

  get isBusy(): boolean {
    return this.#waiting > 0
  }

  get isRunning(): boolean {
    return this.addingFrom !== null
  }

  get variant(): Variant {
    return variantOf(this.experiment ?? FIRST_VARIANT)
  }

  /** What a lesson does next. */
  get next(): 'guess' | 'throw' | (typeof BATCHES)[number] | 'reveal' | null {
    const { experiment } = this
    if (!experiment?.at) return 'guess'
    if (experiment.exact) return null
    if (!experiment.tally && experiment.trials === 0) return 'throw'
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

  begin(variant: Variant, seed?: number): Promise<void> {
    return this.#inTurn(() => this.#start(variant, seed))
  }

  guess(value: number): Promise<void> {
    return this.#change((position) => bridge.guessResult({ ...position, value }))
  }

  /** The field is emptied for the next score, and whatever could not be added goes back in it. */
  async addTyped(): Promise<void> {
    const text = this.typed
    if (text.trim() === '') return
    this.typed = ''
    let left = text
    await this.#step(
      (position) => bridge.addScores({ ...position, text }),
      ({ experiment, rejected }) => {
        this.#show(experiment)
        this.rejected = rejected
        left = rejected.map((entry) => entry.text).join(' ')
      },
    )
    if (left) this.typed = `${left} ${this.typed}`
  }

  async throwForEveryone(): Promise<void> {
    if (this.#isThrowing || this.throws) return
    this.#isThrowing = true
    await this.#step(bridge.throwForEveryone, (throws) => (this.throws = throws))
    this.#isThrowing = false
  }

  chartThrows(): void {
    if (this.throws) this.#show(this.throws.experiment)
  }

  async addTrials(count: number): Promise<void> {
    if (this.isRunning) return
    const { signal } = (this.#trials = new AbortController())
    const onProgress = ({ tally }: Progress) => (this.computer = tally ?? null)
    if (count === MAX_TRIALS) this.addingFrom = this.experiment?.trials ?? 0
    await this.#change((position) =>
      runTask((taskId) => bridge.addTrials({ ...position, count }, taskId), { signal, onProgress }),
    )
    if (count === MAX_TRIALS) this.addingFrom = null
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

  setColumnWidth(width: number): Promise<void> {
    return this.#change(({ experimentId }) => bridge.setColumnWidth({ experimentId, width }))
  }

  async #inTurn(work: () => Promise<void>): Promise<void> {
    this.#waiting++
    await this.#queue(work).finally(() => this.#waiting--)
  }

  async #load(experimentId?: string | null): Promise<void> {
    const { groupId, experiment: before } = this
    const opened = await bridge.openExperiment({ groupId, experimentId: experimentId ?? undefined })
    // A restore may have taken it away.
    if (!opened.ok && opened.code === 'not-found') return this.#load()
    this.problem = opened.ok ? '' : opened.message
    const experiment =
      (opened.ok && opened.value) ||
      (await orToast(bridge.blankExperiment({ ...FIRST_VARIANT, groupId })))
    if (!experiment) return
    if (experiment.id === before?.id) this.experiment = experiment
    else this.#show(experiment)
    await this.#count()
  }

  async #start(variant: Variant, seed?: number): Promise<void> {
    const started = await orToast(
      bridge.startExperiment({ ...variant, groupId: this.groupId, seed }),
    )
    if (!started) return
    this.problem = ''
    this.#show(started)
  }

  #step<T>(send: (position: Position) => Promise<Result<T>>, take: (reply: T) => void) {
    return this.#inTurn(async () => {
      if (!this.experiment?.id) await this.#start(this.variant, this.experiment?.seed)
      if (!this.experiment?.id) return
      const { id, at } = this.experiment
      const reply = await orToast(send({ experimentId: id, at }))
      if (reply === undefined) return this.#load(id)
      take(reply)
      await this.#count()
    })
  }

  #change(send: (position: Position) => Promise<Result<ClassExperiment>>) {
    return this.#step(send, (experiment) => this.#show(experiment))
  }

  #show(experiment: ClassExperiment): void {
    const before = this.experiment
    const isSame = experiment.id === before?.id
    this.freshFrom = isSame ? before.results.length : Infinity
    if (!isSame) [this.computer, this.rejected] = [null, []]
    this.experiment = experiment
    this.throws = null
  }

  async #count(): Promise<void> {
    const { experiment } = this
    if (!experiment?.id || experiment.trials === (this.computer?.total ?? 0)) return
    this.computer = (await orToast(bridge.tallyTrials({ experimentId: experiment.id }))) ?? null
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
const experimenters = new Map<string, Experimenter>()

/** Each is kept when the user leaves the screen, with its typed text and running trials. */
export function experimenterOf(groupId: string): Experimenter {
  const experimenter = experimenters.get(groupId) ?? new Experimenter(groupId)
  experimenters.set(groupId, experimenter)
  return experimenter
}
