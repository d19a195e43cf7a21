import type { Database } from '../database'

const tally = (row: 'NEW' | 'OLD', sign: 1 | -1) => `
  INSERT INTO group_totals (group_id, kind, finished, played)
  VALUES (${row}.group_id, ${row}.kind, ${row}.finished, ${sign})
  ON CONFLICT DO UPDATE SET played = played + excluded.played;`

/** Every game so far is the first group's. Triggers count each group's, so History never scans. */
export function addGroups(db: Database): void {
  db.exec(`
    ALTER TABLE games ADD COLUMN group_id TEXT NOT NULL DEFAULT 'first';
    CREATE INDEX games_by_group ON games (group_id, kind, finished, started);

    CREATE TABLE group_totals (
      group_id TEXT, kind TEXT, finished INTEGER,
      played INTEGER NOT NULL,
      PRIMARY KEY (group_id, kind, finished)
    ) STRICT, WITHOUT ROWID;
    INSERT INTO group_totals SELECT group_id, kind, finished, count(*) FROM games GROUP BY 1, 2, 3;

    CREATE TRIGGER game_added AFTER INSERT ON games BEGIN ${tally('NEW', 1)} END;
    CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN ${tally('OLD', -1)} END;
    CREATE TRIGGER game_changed AFTER UPDATE ON games
    WHEN (NEW.group_id, NEW.kind, NEW.finished) <> (OLD.group_id, OLD.kind, OLD.finished)
    BEGIN ${tally('OLD', -1)} ${tally('NEW', 1)} END;

    CREATE TABLE activities (
      seq INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      group_id TEXT NOT NULL,
      kind TEXT NOT NULL,
      json TEXT NOT NULL
    ) STRICT;
    CREATE INDEX activities_by_group ON activities (group_id, kind);`)
}
