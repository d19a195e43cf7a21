import { expect, onTestFinished, test } from 'vitest'
import { range } from '@shared/lists'
import { randomGame } from '../testing/randomGame'
import { Database } from './database'
import { saveGame } from './games'
import { migrate } from './migrations'
import { rebuildSummaries } from './summaries'

function history() {
  const db = new Database(':memory:')
  onTestFinished(() => db[Symbol.dispose]())
  migrate(db)
  for (const seed of range(24)) {
    const seats = ['a', 'b', 'c'].slice(0, 2 + (seed % 2))
    const game = randomGame(seed, { kind: seed % 3 ? 'mud' : 'race', seats })
    saveGame(db, seed % 5 ? game : { ...game, inputs: game.inputs.slice(0, 1) })
  }
  return db
}

const contents = (db) =>
  ['sqlite_schema', 'games', 'seats', 'totals', 'rivalries', 'stickers'].map((table) =>
    db.all(`SELECT * FROM ${table}`),
  )

const rebuild = (db) => db.transaction(() => rebuildSummaries(db))

test('spoilt summaries agree with the games again, however often they are rebuilt', () => {
  const db = history()
  // Neither text laid out in another way nor a gap in the order may be tidied.
  db.exec(`
    UPDATE games SET json = json_pretty(json) WHERE seq = 2;
    UPDATE games SET seq = 99 WHERE seq = 24;
    UPDATE seats SET game = 99 WHERE game = 24;
    UPDATE stickers SET game = 99 WHERE game = 24`)
  const sound = contents(db)
  db.exec(`
    UPDATE games SET kind = 'ludo', finished = 1 - finished, started = 0;
    DELETE FROM seats WHERE game = 3;
    UPDATE seats SET outcome = 'won', expected = 1, best_turn = 999, sixes = 0;
    UPDATE seats SET game = 500 WHERE game = 4;
    UPDATE stickers SET at = 0, game = iif(game = 4, 500, game);
    UPDATE totals SET played = played + 7;
    DELETE FROM rivalries WHERE player = 'a';
    INSERT INTO rivalries VALUES ('nobody', 'mud', 'a', 1, 1, 0)`)
  for (let round = 0; round < 2; round++) {
    rebuild(db)
    expect(contents(db)).toEqual(sound)
  }
})

test('a game that cannot be read keeps its summary, and still counts', () => {
  const db = history()
  db.exec(`
    UPDATE games SET json = '#?!' WHERE seq = 2;
    UPDATE games SET json = json_set(json, '$.kind', 'ludo') WHERE seq = 5`)
  const before = contents(db)
  db.exec('DELETE FROM totals; DELETE FROM rivalries')
  rebuild(db)
  expect(contents(db)).toEqual(before)
})
