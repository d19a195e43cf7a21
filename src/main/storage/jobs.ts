import type { RunJob } from '../work'
import { rescueGames } from './backups/rescue'
import { copyGames, gamesAreWhole } from './drafts'

/** Storage's work that grows with the history, and so must stay off main's thread. */
export const STORAGE_JOBS = { gamesAreWhole, copyGames, rescueGames }

export type RunStorageJob = RunJob<typeof STORAGE_JOBS>
