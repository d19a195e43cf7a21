import type { Player } from '@shared/model/player'
import { buildGames, gamesAreWhole, type DraftPaths } from '../../storage/drafts'
import { reseatGames, type Owners } from '../../storage/seating'
import { binGroupRows, bringBackGroupRows, type GroupIds } from './rows'
import { blankNames, eraseRows, findRowsToErase, holdsRows } from './scrubbing'

export const BIN_JOBS = {
  gamesAreWhole,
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
