import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { CLASSIC } from '@shared/games'
import { binned } from '@shared/testing/binned'
import { RULEBOOKS } from '../engine/games'
import { appWithGames, copyOf, openApp, refusal, tempFolder } from '../testing/app'
import { runSql, snapshot } from '../testing/damage'
import { randomGame } from '../testing/randomGame'
import { backupsPath, damagedPath } from './layout'

const gameId = 'game-2'
const { inputs } = randomGame(2)

const DAMAGED = {
  'cut off': [`substr(json, 1, instr(json, '"inputs"') + 35)`, inputs.slice(0, 1)],
  'against the rules': [
    `json_set(json, '$.inputs[3]', json('{"guess":"odd"}'))`,
    inputs.slice(0, 3),
  ],
  'marked as another game': [`json_replace(json, '$.id', 'other')`, inputs],
  'cut off before its inputs': [`substr(json, 1, instr(json, '"inputs"') + 2)`, []],
  'without its kind': [`replace(json, '"kind"', '"kinf"')`, null],
  'all noise': [`'#?!'`, null],
}
const NOT_UNDERSTOOD = {
  doubles: `json_set(json, '$.rules.doubles', json('true'))`,
  scoring: `json_set(json, '$.rules.scoring', 'wild')`,
  kind: `json_set(json, '$.kind', 'ludo')`,
}

async function appWithRow(json, { isBackedUp = false } = {}) {
  const folder = copyOf((await appWithGames(5)).folder)
  if (!isBackedUp) rmSync(backupsPath(folder), { recursive: true })
  runSql(folder, `UPDATE games SET json = ${json} WHERE id = '${gameId}'`)
  return openApp(folder)
}

/** Reads in every way, which must name the problem, hide no other game and write nothing. */
async function expectOnlyRead(app, problem, refused) {
  const before = snapshot(app.folder)
  expect(await app.ask('listGames')).toMatchObject({
    games: { length: 4 },
    unreadable: [{ id: gameId, problem, message: refused.message }],
  })
  for (const method of ['openGame', 'luck', 'transcript', 'moveToBin']) {
    expect(await app.call(method, { gameId, ...binned('game', gameId) })).toEqual(refused)
  }
  await app.save('exportFile')
  expect(await app.ask('exportFile')).toMatchObject({ games: 4, leftOut: 1 })
  await app.backUpIfDue()
  expect(snapshot(app.folder)).toEqual(before)
}

describe.each(Object.entries(DAMAGED))('a game that is %s', (_, [json, left]) => {
  test('is called damaged, and mended by importing it', async () => {
    const app = await appWithRow(json)
    await expectOnlyRead(app, 'damaged', refusal('damaged'))
    await app.importGames([randomGame(2)])
    expect(await app.listAll()).toHaveLength(5)
    expect(readdirSync(damagedPath(app.folder))).toHaveLength(1)
  })

  test('is set aside on request, as a file that imports what is left of it', async () => {
    const app = await appWithRow(json)
    const [row] = app.stores.games.all('SELECT json FROM games WHERE id = ?', gameId)
    await app.ask('setGameAside', { gameId })
    expect(await app.ask('listGames')).toMatchObject({ total: 4, unreadable: [] })
    expect(await app.ask('standings')).toMatchObject([{ played: 4 }, { played: 4 }])
    expect(app.notices.list).toMatchObject([{ type: 'gamesSetAside', count: 1 }])

    const path = join(damagedPath(app.folder), ...readdirSync(damagedPath(app.folder)))
    expect(JSON.parse(readFileSync(path)).damagedText).toBe(row.json)
    await app.ask('importDropped', { path })
    expect((await app.call('openGame', { gameId })).value?.game.inputs ?? null).toEqual(left)
  })
})

test.each(Object.entries(NOT_UNDERSTOOD))(
  'an unknown %s is named, and left as it is',
  async (word, json) => {
    const app = await appWithRow(json)
    const refused = refusal('newer-data', word)
    await expectOnlyRead(app, 'not-understood', refused)
    expect((await app.importGames([randomGame(2)])).conflicts.count).toBe(1)
    expect(await app.call('openGame', { gameId })).toEqual(refused)
  },
)

async function setAside(app) {
  await app.ask('setGameAside', { gameId })
  return JSON.parse(
    readFileSync(join(damagedPath(app.folder), ...readdirSync(damagedPath(app.folder)))),
  )
}

test('an export counts the activities that it could not read', async () => {
  const app = await appWithGames(1)
  await app.ask('startExperiment', { groupId: 'first', kind: 'mud', rules: CLASSIC.mud })
  app.stores.writeGames((db) => db.run(`UPDATE activities SET json = '{'`))
  app.desktop.answer = join(tempFolder(), 'saved')
  expect(await app.ask('exportFile')).toMatchObject({ games: 1, activitiesLeftOut: 1 })
  expect(await app.ask('exportFile', { format: 'csvGames' })).not.toHaveProperty(
    'activitiesLeftOut',
  )
})

test('a game that is set aside is whole if a backup has it, or if it is only not understood', async () => {
  expect((await setAside(await appWithRow(`'#?!'`, { isBackedUp: true }))).games).toEqual([
    randomGame(2),
  ])
  expect(await setAside(await appWithRow(NOT_UNDERSTOOD.doubles))).toMatchObject({
    games: [{ inputs, rules: { doubles: true } }],
    players: { length: 2 },
  })
})

test('a fault in the engine is called ours, and costs no game', async () => {
  const app = await appWithGames(4)
  await app.importGames([randomGame(9, { id: 'race', kind: 'race' })])
  const before = snapshot(app.folder)
  const fault = vi.spyOn(RULEBOOKS.race, 'apply').mockImplementation(() => null.spaces)
  onTestFinished(() => fault.mockRestore())

  expect((await app.ask('listGames')).unreadable).toMatchObject([{ problem: 'our-fault' }])
  expect(await app.call('setGameAside', { gameId: 'race' })).toEqual(refusal('internal', 'safe'))
  expect([app.errors.length, snapshot(app.folder)]).toEqual([1, before])
  fault.mockRestore()
  expect(await app.listAll()).toHaveLength(5)
})
