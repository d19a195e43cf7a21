import { getCompileCacheDir } from 'node:module'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { ENGLISH } from '@shared/languages'
import { currentLocale } from '@shared/messages'
import type { JobValue, RunJob } from './catalogue'
import { valueOf } from './outcome'
import type { WorkerFunctions } from './worker'

/** Each job gets a thread of its own, so that its memory goes back when it ends. */
export const runJobInWorker: RunJob = async (
  name,
  request,
  report = () => Promise.resolve(true),
) => {
  // A thread does not inherit the compile cache.
  const cache = getCompileCacheDir()
  const env = { ...process.env, ...(cache && { NODE_COMPILE_CACHE: cache }) }
  const worker = new Worker(join(import.meta.dirname, 'worker.cjs'), {
    env,
    // Only programs read the words in `checkProgram`'s value.
    workerData: name === 'checkProgram' ? ENGLISH : currentLocale(),
  })
  const remote = createBirpc<WorkerFunctions, object>(
    { report },
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on('message', listener),
      timeout: -1,
    },
  )
  worker.once('error', (error: Error) => remote.$close(error))
  try {
    return valueOf(await remote.run(name, request)) as JobValue<typeof name>
  } finally {
    await worker.terminate()
  }
}
