import { expect, test } from 'vitest'
import { copyOf, openApp } from '../../testing/app'
import { runSql } from '../../testing/damage'
import { Database } from '../database'
import { storePath } from '../layout'
import { createGames } from './1-games'

const RELEASED = 'fixtures/data-v1'

const schemaOf = (db) =>
  db
    .all('SELECT name, sql FROM sqlite_schema ORDER BY name')
    .map(({ name, sql }) => [name, sql?.replace(/\s+/g, '')])

test('the first migration still makes the schema that was released', () => {
  using released = new Database(storePath(copyOf(RELEASED), 'games'))
  using made = new Database(':memory:')
  createGames(made)
  expect(schemaOf(made)).toEqual(schemaOf(released))
})

test('the upgrade from version 1 mends totals that had drifted', async () => {
  const drifted = copyOf(RELEASED)
  runSql(drifted, 'UPDATE totals SET played = played + 1, sixes = 0')
  const [mended, sound] = [await openApp(drifted), await openApp(copyOf(RELEASED))]
  for (const method of ['standings', 'checkDice']) {
    expect(await mended.ask(method)).toEqual(await sound.ask(method))
  }
})
