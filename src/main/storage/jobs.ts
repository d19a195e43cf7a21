import { rescueGames } from './backups/rescue'
import { copyGames, gamesAreWhole, mergeGames, withoutGroup } from './drafts'

/** Storage's work that grows with the history, and so must stay off main's thread. */
export const STORAGE_JOBS = { gamesAreWhole, copyGames, mergeGames, rescueGames, withoutGroup }

type Jobs = typeof STORAGE_JOBS

export type RunStorageJob = <Name extends keyof Jobs>(
  name: Name,
  request: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>
