import type { Report } from '@shared/events'
import { CHECK_JOBS } from '../check/jobs'
import { framesFrom } from '../engine/longGame'
import { exportFile } from '../files/exporting'
import { importFile } from '../files/importing'
import { workbook } from '../files/workbook'
import { simulate } from '../lab/simulation'
import { runTrials } from '../lab/trials'
import { STORAGE_JOBS } from '../storage/jobs'

/**
 * The work that is too long for main's thread, where it would freeze the window. None may import
 * the profiles' store: it needs Electron, which a packaged app's threads cannot load.
 */
const JOBS = {
  importFile,
  exportFile,
  workbook,
  simulate,
  runTrials,
  framesFrom,
  ...CHECK_JOBS,
  ...STORAGE_JOBS,
}

export type JobName = keyof typeof JOBS
export type JobRequest<N extends JobName> = Parameters<(typeof JOBS)[N]>[0]
export type JobValue<N extends JobName> = Awaited<ReturnType<(typeof JOBS)[N]>>

export type RunJob = <N extends JobName>(
  name: N,
  request: JobRequest<N>,
  report?: Report,
) => Promise<JobValue<N>>

/** Runs a job on the calling thread. */
export function runJob<N extends JobName>(name: N, request: JobRequest<N>, report: Report) {
  const job = JOBS[name] as (request: JobRequest<N>, report: Report) => unknown
  return job(request, report)
}
