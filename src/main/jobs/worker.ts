import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { Report } from '@shared/events'
import type { Locale } from '@shared/languages'
import { useLocale } from '@shared/messages'
import { runJob, type JobName, type JobRequest } from './catalogue'
import { outcomeOf } from './outcome'

const functions = {
  run: (name: JobName, request: JobRequest<JobName>) =>
    outcomeOf(async () => {
      await useLocale(workerData as Locale)
      return runJob(name, request, main.report)
    }),
}
export type WorkerFunctions = typeof functions

const main: { report: Report } = createBirpc<{ report: Report }, WorkerFunctions>(functions, {
  post: (message) => parentPort?.postMessage(message),
  // Whatever this gave would be awaited, which holds back the reports of a job that never pauses.
  on: (listener) => void parentPort?.on('message', listener),
  timeout: -1,
})
