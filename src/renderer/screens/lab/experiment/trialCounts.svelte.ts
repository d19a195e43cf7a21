import type { ClassExperiment, Tally } from '@shared/model/lab'
import { bridge, runTask } from '../../../state/bridge'
import { toasts } from '../../../state/toasts.svelte'

/** What the computer's trials have come to. It asks main apart, so that no step need wait for it. */
export class TrialCounts {
  /** By side, or empty before the first trial. */
  tallies = $state.raw<Tally[]>([])
  /** Trials from a file, or from an older Mudlark, are being played for the first time. */
  isCounting = $state(false)
  /** Settles once `isCounting` can be trusted. */
  known = Promise.resolve()
  /** Which trials `tallies` are of. */
  #of = ''
  #stop = new AbortController()

  follow({ id: experimentId, trials }: ClassExperiment): void {
    const of = `${experimentId} ${trials}`
    if (of === this.#of) return
    this.#of = of
    this.#stop.abort()
    const { signal } = (this.#stop = new AbortController())
    this.known = new Promise((resolve) => {
      const show = (tallies: Tally[] = [], isCounting = false) => {
        if (!signal.aborted) [this.tallies, this.isCounting] = [tallies, isCounting]
        resolve()
      }
      if (!experimentId || trials === 0) return show()
      void runTask((taskId) => bridge.tallyTrials({ experimentId }, taskId), {
        signal,
        onProgress: ({ tallies }) => show(tallies, true),
      }).then((counted) => {
        if (counted.ok || signal.aborted) return show(counted.ok ? counted.value : [])
        toasts.problem(counted.message)
        this.preview([])
        show()
      })
    })
  }

  /** Shows tallies that are not the saved experiment's, until it is next followed. */
  preview(tallies: Tally[]): void {
    this.#of = ''
    this.tallies = tallies
  }
}
