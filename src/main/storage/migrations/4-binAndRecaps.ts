import type { Database } from '../database'

/**
 * The bin takes activities and whole groups, and `place` orders things, which dates did before.
 * `roster` has one row: a copy of the players and groups in the profiles.
 */
function addBin(db: Database): void {
  const field = (name: string) => `iif(json_valid(json), json ->> '${name}', NULL)`
  const placeBy = (table: string, order: string) => `
    UPDATE ${table} SET place = ranked.place
    FROM (SELECT seq, row_number() OVER (ORDER BY ${order}, seq) AS place FROM ${table}) AS ranked
    WHERE ranked.seq = ${table}.seq;`
  db.exec(`
    ALTER TABLE deleted ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE deleted ADD COLUMN with_group INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE deleted ADD COLUMN group_id TEXT NOT NULL DEFAULT 'first';
    ALTER TABLE deleted ADD COLUMN kind TEXT NOT NULL DEFAULT '';
    ALTER TABLE deleted ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE deleted ADD COLUMN started INTEGER NOT NULL DEFAULT 0;
    UPDATE deleted SET group_id = coalesce(${field('groupId')}, group_id);
    ${placeBy('deleted', 'deleted_at')}
    CREATE INDEX deleted_by_place ON deleted (place);
    CREATE INDEX deleted_by_group ON deleted (with_group, group_id);

    ALTER TABLE activities ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE activities ADD COLUMN with_group INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE activities ADD COLUMN deleted_at INTEGER;
    ${placeBy('activities', `julianday(${field('savedAt')})`)}
    CREATE INDEX activities_by_place ON activities (place);

    CREATE TABLE roster (json TEXT NOT NULL) STRICT;`)
}

/** Everything in a game but its star and its note. */
const play = (row: 'NEW' | 'OLD') =>
  `iif(json_valid(${row}.json), json_remove(${row}.json, '$.starred', '$.note'), ${row}.json)`

/**
 * `recaps` is derived, and filled in afterwards. Triggers drop a row whose game changes. It has its
 * game's keys again, so that sorting never has to read the games themselves.
 */
function addRecaps(db: Database): void {
  db.exec(`
    CREATE TABLE recaps (
      game INTEGER PRIMARY KEY,
      group_id TEXT NOT NULL, kind TEXT NOT NULL, finished INTEGER NOT NULL, started INTEGER NOT NULL,
      scores TEXT, closest REAL, comeback REAL, highest INTEGER, best_turn INTEGER, json TEXT
    ) STRICT;
    CREATE INDEX recaps_by_closest ON recaps (closest, started, group_id, kind, finished);
    CREATE INDEX recaps_by_comeback ON recaps (comeback, started, group_id, kind, finished);
    CREATE INDEX recaps_by_highest ON recaps (highest, started, group_id, kind, finished);
    CREATE INDEX recaps_by_best_turn ON recaps (best_turn, started, group_id, kind, finished);

    CREATE TRIGGER recap_removed AFTER DELETE ON games
    BEGIN DELETE FROM recaps WHERE game = OLD.seq; END;
    CREATE TRIGGER recap_outdated AFTER UPDATE ON games
    WHEN EXISTS (SELECT 1 FROM recaps WHERE game = OLD.seq)
    BEGIN DELETE FROM recaps WHERE game = OLD.seq AND ${play('OLD')} <> ${play('NEW')}; END;

    CREATE INDEX starred_games ON games (started) WHERE instr(json, '"starred":true');
    CREATE INDEX noted_games ON games (started) WHERE instr(json, '"note":')`)
}

export function addBinAndRecaps(db: Database): void {
  addBin(db)
  addRecaps(db)
}
