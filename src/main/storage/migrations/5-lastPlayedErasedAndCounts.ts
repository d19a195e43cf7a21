import type { Database } from '../database'

/**
 * `last_played` orders the unfinished games by their latest move. `erased_games` counts a group's
 * finished games that were deleted for good, so that its meadow does not shrink. `trial_counts`
 * saves playing an experiment's trials again.
 */
export function addLastPlayedErasedAndCounts(db: Database): void {
  db.exec(`
    CREATE TABLE last_played (place INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE) STRICT;
    CREATE TABLE erased_games (group_id TEXT PRIMARY KEY, finished INTEGER NOT NULL) STRICT;
    CREATE TABLE trial_counts (
      setup TEXT NOT NULL, trials INTEGER NOT NULL, counts TEXT NOT NULL, UNIQUE (setup, trials)
    ) STRICT;
    CREATE INDEX recaps_by_scores ON recaps (scores)`)
}
