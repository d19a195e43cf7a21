import { parentPort } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { runJob, type JobName, type JobRequest } from './catalogue'
import type { Supervisor } from './supervisor'

const functions = {
  run: (name: JobName, request: JobRequest<JobName>) => runJob(name, request, supervisor),
}
export type WorkerFunctions = typeof functions

const supervisor: Supervisor = createBirpc<Supervisor, WorkerFunctions>(functions, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
  timeout: -1,
})
