import type { AppEvent, Progress } from '@shared/events'
import type { Player } from '@shared/player'
import { Refusal, type Result } from '@shared/result'

/** What a job can ask of main. */
export interface Supervisor {
  /** Passes news to the window. False means that the user has asked the job to stop. */
  report: (event: AppEvent) => Promise<boolean>
  addPlayers: (players: Player[]) => Promise<Result<void>>
}

export const REPORT_EVERY = 100

/** Reports a transfer's progress a few times a second, and ends it when it is cancelled. */
export function progressMeter(supervisor: Supervisor, task: Progress['task']) {
  let last = performance.now()
  return {
    isDue: () => performance.now() - last > REPORT_EVERY,
    async report(done: number, total: number) {
      if (!(await supervisor.report({ type: 'progress', progress: { task, done, total } }))) {
        throw new Refusal('cancelled', `The ${task} was cancelled. Nothing was changed.`)
      }
      last = performance.now()
    },
  }
}
