import type { Database } from '../database'

/** Adds a `seats` row to the running totals, or takes it away. */
const tally = (row: 'NEW' | 'OLD', sign: 1 | -1) => `
  INSERT INTO totals VALUES (
    ${row}.player, ${row}.kind, ${row}.finished, ${row}.dice,
    ${sign}, ${sign} * (${row}.seat = 0),
    ${sign} * (${row}.outcome IS 'won'), ${sign} * (${row}.outcome IS 'drawn'),
    ${sign} * ${row}.expected,
    ${sign} * ${row}.ones, ${sign} * ${row}.twos, ${sign} * ${row}.threes,
    ${sign} * ${row}.fours, ${sign} * ${row}.fives, ${sign} * ${row}.sixes
  ) ON CONFLICT DO UPDATE SET
    played = played + excluded.played, first_seats = first_seats + excluded.first_seats,
    won = won + excluded.won, drawn = drawn + excluded.drawn,
    expected = expected + excluded.expected,
    ones = ones + excluded.ones, twos = twos + excluded.twos, threes = threes + excluded.threes,
    fours = fours + excluded.fours, fives = fives + excluded.fives, sixes = sixes + excluded.sixes;

  ${rivalry(row, 'other', sign, row)}
  ${rivalry('other', row, sign, row)}`

const rivalry = (player: string, rival: string, sign: number, row: string) => `
  INSERT INTO rivalries
  SELECT ${player}.player, ${row}.kind, ${rival}.player, ${sign},
    ${sign} * (${player}.outcome = 'won'), ${sign} * (${rival}.outcome = 'won')
  FROM seats AS other
  WHERE ${row}.finished AND other.game = ${row}.game AND other.player <> ${row}.player
  ON CONFLICT DO UPDATE SET
    played = played + excluded.played, won = won + excluded.won, lost = lost + excluded.lost;`

/**
 * `games` is the record. `seats` summarises it, and triggers keep `totals` and `rivalries` equal
 * to `seats`, so that no total needs a scan and none can drift after a delete, undo or merge.
 */
export function createGames(db: Database): void {
  db.exec(`
    PRAGMA application_id = 0x4d75646c;

    CREATE TABLE games (
      seq INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      kind TEXT NOT NULL,
      finished INTEGER NOT NULL,
      started INTEGER NOT NULL,
      json TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_time ON games (kind, finished, started);

    CREATE TABLE seats (
      player TEXT, kind TEXT, finished INTEGER, started INTEGER, game INTEGER,
      seat INTEGER NOT NULL,
      dice TEXT NOT NULL,
      outcome TEXT,
      expected REAL NOT NULL,
      best_turn INTEGER,
      best_game INTEGER,
      ones INTEGER NOT NULL, twos INTEGER NOT NULL, threes INTEGER NOT NULL,
      fours INTEGER NOT NULL, fives INTEGER NOT NULL, sixes INTEGER NOT NULL,
      PRIMARY KEY (player, kind, finished, started, game)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX seats_by_game ON seats (game);
    CREATE INDEX seats_by_best_turn ON seats (player, kind, best_turn) WHERE best_turn IS NOT NULL;
    CREATE INDEX seats_by_best_game ON seats (player, kind, best_game) WHERE best_game IS NOT NULL;

    CREATE TABLE totals (
      player TEXT, kind TEXT, finished INTEGER, dice TEXT,
      played INTEGER, first_seats INTEGER, won INTEGER, drawn INTEGER, expected REAL,
      ones INTEGER, twos INTEGER, threes INTEGER, fours INTEGER, fives INTEGER, sixes INTEGER,
      PRIMARY KEY (player, kind, finished, dice)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE rivalries (
      player TEXT, kind TEXT, rival TEXT,
      played INTEGER, won INTEGER, lost INTEGER,
      PRIMARY KEY (player, kind, rival)
    ) STRICT, WITHOUT ROWID;

    CREATE TRIGGER seat_added AFTER INSERT ON seats BEGIN ${tally('NEW', 1)} END;
    CREATE TRIGGER seat_removed AFTER DELETE ON seats BEGIN ${tally('OLD', -1)} END;`)
}
