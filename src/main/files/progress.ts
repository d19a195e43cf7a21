import { REPORT_EVERY, type Progress, type Report } from '@shared/events'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'

export type Meter = ReturnType<typeof progressMeter>

/** Reports a transfer's progress a few times a second, and ends it when it is cancelled. */
export function progressMeter(tell: Report, task: Progress['task']) {
  let last = performance.now()
  return {
    isDue: () => performance.now() - last > REPORT_EVERY,
    async report(done: number, total: number) {
      if (!(await tell({ type: 'progress', progress: { task, done, total } }))) {
        throw new Refusal('cancelled', phrase('file.cancelled', { task }))
      }
      last = performance.now()
    },
  }
}
