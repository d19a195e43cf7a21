// Long work: how it reports, is cancelled, and keeps from freezing main.
import { setImmediate } from 'node:timers/promises'
import type { Progress } from '@shared/bridge/events'
import { phrase } from '@shared/messages/phrase'
import type { RunPython } from '@shared/model/python'
import { Refusal } from '@shared/model/result'

/** Milliseconds. */
const SLICE = 20

/** For longish work on main. Awaited between its steps, this lets other requests in now and then. */
export function pacer(): () => Promise<void> {
  let resumed = performance.now()
  return async () => {
    if (performance.now() - resumed < SLICE) return
    await setImmediate()
    resumed = performance.now()
  }
}

export async function mapInSlices<T, U>(list: T[], convert: (one: T) => U): Promise<U[]> {
  const pause = pacer()
  const converted = []
  for (const one of list) {
    converted.push(convert(one))
    await pause()
  }
  return converted
}

/** Milliseconds. */
const REPORT_EVERY = 100

export const CANCELLED = new Refusal('cancelled', phrase('refusal.cancelled'))

/** What long work is handed, on main or in a worker. */
export interface Work {
  signal: AbortSignal
  /** Whether it is time for another report. */
  isDue: () => boolean
  /** Throws once the work has been cancelled. A worker hears of that only here. */
  report: (progress: Progress) => Promise<void>
  /** Only for work that runs a student's program. A worker's calls go by way of main. */
  runPython?: RunPython
}

export function createWork(
  signal = new AbortController().signal,
  send: (progress: Progress) => unknown = () => undefined,
): Work {
  let reported = performance.now()
  return {
    signal,
    isDue: () => performance.now() - reported > REPORT_EVERY,
    async report(progress) {
      reported = performance.now()
      await send(progress)
      signal.throwIfAborted()
    },
  }
}

/** Work that runs in a worker, by name. */
export type Jobs = Record<string, (request: never, work: Work) => unknown>

export type RunJob<Table extends Jobs> = <Name extends keyof Table>(
  name: Name,
  request: Parameters<Table[Name]>[0],
  work?: Work,
) => Promise<Awaited<ReturnType<Table[Name]>>>
