import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { Progress } from '@shared/bridge/events'
import { useLocale } from '@shared/messages'
import type { Locale } from '@shared/messages/languages'
import type { RunPython } from '@shared/model/python'
import { createWork } from '../work'
import { runJob, type AllJobs } from './catalogue'
import { pack, unpack, type Packed } from './packing'

const functions = {
  run: (name: keyof AllJobs, request: unknown) =>
    pack(async () => {
      await useLocale(workerData as Locale)
      const stop = new AbortController()
      const send = (progress: Progress) =>
        main
          .report(progress)
          .then(unpack)
          .catch((reason: unknown) => stop.abort(reason))
      const runPython: RunPython = async (...call) => String(unpack(await main.runPython(...call)))
      return runJob(name, request, { ...createWork(stop.signal, send), runPython })
    }),
}
export type WorkerFunctions = typeof functions

interface MainFunctions {
  report: (progress: Progress) => Promise<Packed>
  runPython: (...call: Parameters<RunPython>) => Promise<Packed>
}

const main: MainFunctions = createBirpc<MainFunctions, WorkerFunctions>(functions, {
  post: (message) => parentPort?.postMessage(message),
  // Whatever this gave would be awaited, which holds back the reports of a job that never pauses.
  on: (listener) => void parentPort?.on('message', listener),
  timeout: -1,
})
