import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { binned } from '@shared/testing/binned'
import { fileOf, openApp, refusal } from '../../testing/app'
import { randomGame } from '../../testing/randomGame'

const GAME = randomGame(1)
const gameId = GAME.id

async function appWith(marks) {
  const app = await openApp()
  await app.importGames([{ ...GAME, ...marks }])
  return app
}

async function marksIn(app) {
  const { starred, note } = await app.ask('findGame', { gameId })
  return { starred, note }
}

test('a star and a note survive the bin, a backup and an export, and can be taken off', async () => {
  const marks = { starred: true, note: '=1+1, said "Zoë"\n李' }
  const app = await appWith({})
  await app.ask('markGame', { gameId, starred: true })
  await app.ask('markGame', { gameId, note: ' =1+1, said "Zoë"\r\n李 ' })
  await app.ask('moveToBin', binned('game', gameId))
  await app.ask('bringBack', binned('game', gameId))
  expect(await marksIn(app)).toEqual(marks)

  const exported = async (format) => readFileSync(await app.save('exportFile', { format }), 'utf8')
  const other = await openApp()
  await other.tryImport(await exported('mudlark'))
  expect(await marksIn(other)).toEqual(marks)
  for (const format of ['csvGames', 'csvThrows']) {
    const [header, row] = (await exported(format)).split('\r\n')
    expect([header, row]).toEqual([
      expect.stringMatching(/,starred,note$/),
      expect.stringMatching(/,yes,"'=1\+1, said ""Zoë""\n李"$/),
    ])
  }

  await other.ask('markGame', { gameId, starred: false, note: ' ' })
  const [{ json }] = other.stores.games.all('SELECT json FROM games')
  expect(json).not.toMatch(/starred|note/)
  await other.ask('restoreBackup', { backupId: (await other.ask('listBackups'))[0].id })
  expect(await marksIn(other)).toEqual(marks)
})

test.each([
  [{}, { starred: true, note: 'b' }, { starred: true, note: 'b' }],
  [
    { starred: true, note: 'a' },
    { starred: false, note: null },
    { starred: true, note: 'a' },
  ],
  [{ note: 'a' }, { note: '' }, { note: 'a' }],
  [{ note: 'a' }, { note: 'b' }, { note: 'a\nb' }],
  [{ note: 'a\nb' }, { note: 'b\n\na\nc' }, { note: 'a\nb\nc' }],
  [{ note: 'a', inputs: [] }, { note: 'b' }, { note: 'a\nb' }],
  [{ note: 'a' }, { note: 'b', inputs: [] }, { note: 'a\nb' }],
])('with %j here, importing %j leaves %j, however often', async (here, inFile, expected) => {
  const app = await appWith(here)
  await app.importGames([{ ...GAME, ...inFile }])
  expect(await app.importGames([{ ...GAME, ...inFile }])).toMatchObject({ skipped: 1 })
  expect(await marksIn(app)).toEqual(expected)
})

test('two notes that do not fit in one are reported, and neither is cut', async () => {
  const app = await appWith({ note: 'a'.repeat(300) })
  const longer = [{ ...GAME, starred: true, note: 'b'.repeat(300) }]
  expect(await app.importGames(longer)).toMatchObject({ marked: 1, notesLeftOut: 1 })
  expect(await marksIn(app)).toEqual({ starred: true, note: 'a'.repeat(300) })
  await app.ask('markGame', { gameId, note: 'a' })
  await app.importGames(longer)
  expect((await marksIn(app)).note).toBe(`a\n${'b'.repeat(300)}`)
})

test('a note has at most 500 characters, as a reader counts them', async () => {
  const app = await appWith({ note: '👩‍👧'.repeat(500) })
  const note = 'a'.repeat(501)
  expect(await app.call('markGame', { gameId, note })).toEqual(
    refusal('bad-request', 'at most 500'),
  )
  expect(await app.tryImport(fileOf([{ ...GAME, note }]))).toEqual(
    refusal('bad-file', 'at most 500'),
  )
})
