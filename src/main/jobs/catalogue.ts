import { BIN_JOBS } from '../features/bin/jobs'
import { CHECKER_JOBS } from '../features/checker/jobs'
import { HISTORY_JOBS } from '../features/history/recaps'
import { LAB_JOBS } from '../features/lab/jobs'
import { PLAY_JOBS } from '../features/play/opening'
import { TRANSFER_JOBS } from '../features/transfer/jobs'
import { STORAGE_JOBS } from '../storage/jobs'
import type { Work } from '../work'

/**
 * The work that is too long for main's thread, where it would freeze the window. None may import
 * the profiles' store: it needs Electron, which a packaged app's threads cannot load.
 */
const JOBS = {
  ...STORAGE_JOBS,
  ...BIN_JOBS,
  ...CHECKER_JOBS,
  ...HISTORY_JOBS,
  ...LAB_JOBS,
  ...PLAY_JOBS,
  ...TRANSFER_JOBS,
}

export type AllJobs = typeof JOBS

/** Runs a job on the calling thread. */
export function runJob(name: keyof AllJobs, request: unknown, work: Work): unknown {
  return (JOBS[name] as (request: unknown, work: Work) => unknown)(request, work)
}
