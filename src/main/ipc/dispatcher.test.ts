import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { METHODS } from '@shared/bridge'
import { checker } from '@shared/bridge/checker'
import { NOT_DATA } from '@shared/bridge/events'
import { knockout } from '@shared/bridge/knockout'
import { lab } from '@shared/bridge/lab'
import { CLASSIC } from '@shared/games'
import { DEFAULT_SETTINGS } from '@shared/model/settings'
import { binned } from '@shared/testing/binned'
import { appWithGames, fileOf, openApp, refusal, tempFile, tempFolder } from '../testing/app'
import { SEED } from '../testing/games'
import { mangled } from '../testing/mangle'

test.each(['nothing', 'constructor', '__proto__', 7, null])('%j is no method', async (method) => {
  expect(await (await openApp()).call(method, {})).toEqual(refusal('bad-request'))
})

test('a request that could not be sent is refused in words', async () => {
  expect(await (await openApp()).call(NOT_DATA)).toEqual(refusal('bad-request', 'plain data'))
})

test('a fault is logged, and answered with a value', async () => {
  const app = await openApp()
  const fault = new Error('no clipboard')
  app.desktop.copyText = () => Promise.reject(fault)
  expect(await app.call('copyText', { text: '' })).toEqual(refusal('internal', 'no clipboard'))
  expect(app.errors).toEqual([fault])
})

/** Of four, with one match settled. */
async function goodKnockout(app) {
  const entrants = await app.addPlayers('Ana', 'Ben', 'Cy', 'Di')
  const game = { kind: 'mud', rules: CLASSIC.mud, dice: 'app' }
  const { id } = await app.ask('startKnockout', { ...game, entrants })
  await app.ask('settleMatch', { knockoutId: id, winner: 0, loser: 1 })
  return { entrants, knockoutId: id, winner: 2, loser: 3, between: [2, 3], index: 0 }
}

/** With one result, and a step to redo. */
async function goodExperiment(app) {
  const started = { kind: 'mud', rules: CLASSIC.mud, groupId: DEFAULT_SETTINGS.groupId }
  const { id: experimentId } = await app.ask('startExperiment', started)
  await app.ask('addScores', { experimentId, at: 0, text: '3' })
  await app.ask('addTrials', { experimentId, at: 1, count: 3 })
  await app.ask('undoStep', { experimentId, at: 2 })
  return { experimentId, value: 15, count: 5, width: 2, index: 0, lesson: 'mud' }
}

async function goodBatch(app) {
  app.desktop.answer = tempFile('3 6 2 4 5', 'output.txt')
  const { batchId } = await app.ask('checkFiles', { kind: 'mud', rules: CLASSIC.mud, as: 'files' })
  return { batchId, index: 0, as: 'files', version: '', answers: [{ key: 'rolls', answer: 'yes' }] }
}

/** A request that the method accepts, so that mangling it gets past the first check. */
async function goodRequest(app, method) {
  const seats = await app.addPlayers('One', 'Two')
  const pending = await app.enter({ kind: 'race', seats, inputs: [{ faces: [3] }] })
  if (['bringBack', 'erase'].includes(method)) await app.ask('moveToBin', binned('game', 'game-0'))
  if (method === 'setGameAside')
    app.stores.games.exec(`UPDATE games SET json = '' WHERE id = 'game-0'`)
  const filter = { kind: 'mud', playerId: 'a', finished: true, from: '2020-01-01T00:00:00Z' }
  const everything = {
    ...{ ...filter, ...DEFAULT_SETTINGS, filter, before: '2030-01-01T00:00:00Z', limit: 1 },
    ...{ name: 'New', token: 'owl', computer: false, addsUp: true, intoId: seats[0] },
    ...{
      rules: CLASSIC.mud,
      dice: 'app',
      seats: ['startGame', 'framesFor'].includes(method) ? seats : 2,
      inputs: [{ faces: [3, 6, 2, 4, 5] }],
    },
    ...{ gameId: ['play', 'undo'].includes(method) ? pending : 'game-0', at: 1, by: 'Me' },
    ...{ move: { type: 'guess', guess: 'odd' }, cursor: '9999999999999:1:1', format: 'csvGames' },
    ...{ seed: 1, text: '3 6 2 4 5' },
    ...{ fileName: 'chart', rows: [['a', 1]], type: 'png', bytes: new Uint8Array(3) },
    ...{
      onlyBacklog: true,
      starred: true,
      note: 'Close!',
      rivalId: 'b',
      winnerId: 'a',
      sort: 'closest',
      x: 1,
      y: 1,
    },
    midnights: ['2020-01-01T00:00:00Z', '2030-01-01T00:00:00Z'],
    ...(method in checker && (await goodBatch(app))),
    path: tempFile(fileOf([])),
    backupId: (await app.ask('listBackups'))[0].id,
    playerIds: seats,
    names: ['Newer'],
    ...{ ...binned('game', 'game-0'), mostGames: 5 },
    sheet: 'scoreSheet',
    ...(method === 'saveTable' && { format: 'csv' }),
    ...(method in lab && (await goodExperiment(app))),
    ...(method in knockout && (await goodKnockout(app))),
  }
  return METHODS[method].request.parse(everything)
}

const takesFields = (method) => Object.keys(METHODS[method].request.shape ?? { kind: 1 }).length > 0

test('the methods that take nothing answer', async () => {
  const app = await appWithGames(1)
  await app.ask('restoreBackup', { backupId: (await app.ask('listBackups'))[0].id })
  for (const method of Object.keys(METHODS).filter((method) => !takesFields(method))) {
    expect([method, await app.call(method)]).toMatchObject([method, { ok: true }])
    expect(await app.call(method, 'text')).toEqual(refusal('bad-request', 'must be an object'))
  }
})

/** A mangled path could be any folder of this computer, and `checkDropped` would read it all. */
const canMangle = (method) => takesFields(method) && method !== 'checkDropped'

test.each(Object.keys(METHODS).filter(canMangle))(
  '%s gives a mangled request a clean refusal or a valid result',
  async (method) => {
    const app = await appWithGames(1)
    app.desktop.answer = join(tempFolder(), 'saved')
    const good = await goodRequest(app, method)
    const state = () =>
      JSON.stringify([app.stores.profiles, app.stores.games.all('SELECT * FROM games')])
    expect(await app.call(method, good)).toMatchObject({ ok: true })

    const property = fc.asyncProperty(mangled(good), async (request) => {
      const before = state()
      const reply = await app.call(method, request)
      expect(app.errors).toEqual([])
      if (!reply.ok) expect(state()).toBe(before)
    })
    await fc.assert(property, { seed: SEED, numRuns: 60 })
    await app.close()

    const reopened = await openApp(app.folder)
    await reopened.contents()
    expect(reopened.notices.list).toEqual([])
  },
)
