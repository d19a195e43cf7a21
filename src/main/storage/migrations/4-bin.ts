import type { Database } from '../database'

/**
 * The bin takes activities and whole groups, and `place` orders things, which dates did before.
 * `roster` has one row: a copy of the players and groups in the profiles.
 */
export function addBin(db: Database): void {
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
