// Keeps what trials came to, so that they are played only once. Emptying the table loses nothing.
import { stringify } from 'safe-stable-stringify'
import { item } from '@shared/lists'
import type { Tally } from '@shared/model/lab'
import type { Database } from '../../storage/database'
import type { Work } from '../../work'
import type { Context } from '../context'
import type { LAB_JOBS } from './jobs'
import { runTrials, tallyOf, type Seeded } from './trials'

/** So few trials are over before a worker could start. */
const FEW_TRIALS = 100

/** A row is about a kilobyte, and each press of a batch adds one. */
const ROWS_KEPT = 5_000

/** The furthest that these trials have been counted, without passing `goal`. */
function countedSoFar(db: Database, seeded: Seeded, goal: number) {
  const [row] = db.all<{ trials: number; counts: string }>(
    `SELECT trials, counts FROM trial_counts WHERE setup = ? AND trials <= ? AND json_valid(counts)
     ORDER BY trials DESC LIMIT 1`,
    stringify(seeded),
    goal,
  )
  if (!row) return { trials: 0, counts: seeded.sides.map(() => []) }
  return { trials: row.trials, counts: JSON.parse(row.counts) as number[][] }
}

function saveCounts(db: Database, seeded: Seeded, tallies: Tally[]): void {
  const counts = JSON.stringify(tallies.map(({ counts }) => counts))
  db.run(
    'REPLACE INTO trial_counts VALUES (?, ?, ?)',
    stringify(seeded),
    item(tallies, 0).total,
    counts,
  )
  db.run('DELETE FROM trial_counts WHERE rowid <= last_insert_rowid() - ?', ROWS_KEPT)
}

/** Each side's tally after `goal` trials, or after fewer if the work is cancelled. */
export async function countTrials(
  { stores, runJob }: Context<typeof LAB_JOBS>,
  seeded: Seeded,
  goal: number,
  work: Work,
): Promise<Tally[]> {
  const { trials, counts } = countedSoFar(stores.games, seeded, goal)
  if (trials === goal) return counts.map(tallyOf)
  const request = { ...seeded, counts, goal }
  const tallies = await (goal - trials <= FEW_TRIALS
    ? runTrials(request, work)
    : runJob('runTrials', request, work))
  try {
    stores.writeDerived((db) => saveCounts(db, seeded, tallies))
  } catch {
    // While the games cannot be written, an experiment can still be looked at.
  }
  return tallies
}
