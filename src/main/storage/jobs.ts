import type { Player } from '@shared/player'
import { rescueGames } from './backups/rescue'
import { binGroupRows, bringBackGroupRows, type GroupIds } from './bin/rows'
import { blankNames, eraseRows, findRowsToErase, holdsRows } from './bin/scrubbing'
import { buildGames, copyGames, gamesAreWhole, type DraftPaths } from './drafts'
import { reseatGames, type Owners } from './seating'

/** Storage's work that grows with the history, and so must stay off main's thread. */
export const STORAGE_JOBS = {
  gamesAreWhole,
  copyGames,
  rescueGames,
  findRowsToErase,
  holdsRows,
  eraseRows,
  blankNames,
  reseat: (job: DraftPaths & { owners: Owners }) =>
    buildGames(job, (db) => reseatGames(db, job.owners)),
  binGroup: (job: DraftPaths & GroupIds & { staying: Player[] }) =>
    buildGames(job, (db) => binGroupRows(db, job, job.staying)),
  bringBackGroup: (job: DraftPaths & GroupIds & { movedGames: string[]; owners: Owners }) =>
    buildGames(job, (db) => bringBackGroupRows(db, job, job.owners)),
}

type Jobs = typeof STORAGE_JOBS

export type RunStorageJob = <Name extends keyof Jobs>(
  name: Name,
  request: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>
