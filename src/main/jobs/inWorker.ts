import { getCompileCacheDir } from 'node:module'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { Progress } from '@shared/bridge/events'
import { currentLocale } from '@shared/messages'
import type { RunPython } from '@shared/model/python'
import { createWork, type RunJob } from '../work'
import type { AllJobs } from './catalogue'
import { pack, unpack } from './packing'
import type { WorkerFunctions } from './worker'

/** Each job gets a thread of its own, so that its memory goes back when it ends. */
export const runJobInWorker: RunJob<AllJobs> = async (name, request, work = createWork()) => {
  // A thread does not inherit the compile cache.
  const cache = getCompileCacheDir()
  const env = { ...process.env, ...(cache && { NODE_COMPILE_CACHE: cache }) }
  const worker = new Worker(join(import.meta.dirname, 'worker.cjs'), {
    env,
    // Long jobs make short-lived objects by the million, and spend less time collecting with more room.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
    workerData: currentLocale(),
  })
  const report = (progress: Progress) => pack(() => work.report(progress))
  const runPython = (...request: Parameters<RunPython>) => pack(() => work.runPython?.(...request))
  const remote = createBirpc<WorkerFunctions, object>(
    { report, runPython },
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on('message', listener),
      timeout: -1,
    },
  )
  worker.once('error', (error: Error) => remote.$close(error))
  try {
    // The value has crossed threads, so only `RunJob` knows its type.
    return unpack(await remote.run(name, request)) as never
  } finally {
    await worker.terminate()
  }
}
