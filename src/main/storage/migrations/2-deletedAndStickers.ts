import type { Database } from '../database'

/** Adds a `seats` row to the running totals, or takes it away. */
const tally = (row: 'NEW' | 'OLD', sign: 1 | -1) => `
  INSERT INTO totals (
    player, kind, finished, dice, played, first_seats, won, drawn, expected,
    ones, twos, threes, fours, fives, sixes
  ) VALUES (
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
  INSERT INTO rivalries (player, kind, rival, played, won, lost)
  SELECT ${player}.player, ${row}.kind, ${rival}.player, ${sign},
    ${sign} * (${player}.outcome = 'won'), ${sign} * (${rival}.outcome = 'won')
  FROM seats AS other
  WHERE ${row}.finished AND other.game = ${row}.game AND other.player <> ${row}.player
  ON CONFLICT DO UPDATE SET
    played = played + excluded.played, won = won + excluded.won, lost = lost + excluded.lost;`

/**
 * A deleted game keeps its `seq`, which is its place among games that started together. The
 * triggers are made again with their columns named, so that a later version can add one.
 */
export function addDeletedAndStickers(db: Database): void {
  db.exec(`
    CREATE TABLE deleted (
      seq INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      json TEXT NOT NULL,
      deleted_at INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE open_sums (game TEXT PRIMARY KEY, inputs INTEGER NOT NULL) STRICT;

    CREATE TABLE stickers (
      game INTEGER, player TEXT, sticker TEXT,
      started INTEGER NOT NULL,
      at INTEGER NOT NULL,
      PRIMARY KEY (game, player, sticker)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX stickers_by_player ON stickers (player, sticker, started);

    DROP TRIGGER seat_added;
    DROP TRIGGER seat_removed;
    CREATE TRIGGER seat_added AFTER INSERT ON seats BEGIN ${tally('NEW', 1)} END;
    CREATE TRIGGER seat_removed AFTER DELETE ON seats BEGIN ${tally('OLD', -1)} END;`)
}
