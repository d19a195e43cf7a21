import type { Result } from '@shared/result'
import { exportFile } from '../files/exporting'
import { importFile } from '../files/importing'
import { simulate } from '../lab/simulation'
import { attempt } from '../storage/failures'
import { gamesAreWhole } from '../storage/integrity'
import type { Supervisor } from './supervisor'

/** The work that is too long for main's thread, where it would freeze the window. */
const JOBS = { importFile, exportFile, simulate, gamesAreWhole }

export type JobName = keyof typeof JOBS
export type JobRequest<N extends JobName> = Parameters<(typeof JOBS)[N]>[0]
export type JobValue<N extends JobName> = Awaited<ReturnType<(typeof JOBS)[N]>>

export type RunJob = <N extends JobName>(
  name: N,
  request: JobRequest<N>,
  supervisor?: Partial<Supervisor>,
) => Promise<Result<JobValue<N>>>

/** Runs a job on the calling thread. */
export function runJob<N extends JobName>(name: N, request: JobRequest<N>, supervisor: Supervisor) {
  const job = JOBS[name] as (request: JobRequest<N>, supervisor: Supervisor) => unknown
  return attempt(() => job(request, supervisor))
}
