import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { appWithGames, copyOf, fileOf, openApp, refusal, tempFile } from '../../testing/app'
import { DAMAGE, rewrite, runSql, snapshot, wipeGame } from '../../testing/damage'
import { randomGame } from '../../testing/randomGame'
import { findBackups } from './list'
import { backupsPath, storePath } from '../layout'

const STORES = ['games', 'profiles']
const NEW_GAME = { kind: 'mud', rules: CLASSIC.mud, seats: ['a', 'b'], dice: 'app' }
const recovered = (store, fields) => [{ type: 'recovered', store, ...fields }]

/** The folder without the backup that closing makes. */
const crash = (app) => copyOf(app.folder)

test('a first launch, and a second with nothing saved, have nothing to report', async () => {
  const first = await openApp()
  await first.close()
  const second = await openApp(first.folder)
  expect([first.notices.list, second.notices.list]).toEqual([[], []])
  expect(findBackups(first.folder)).toEqual([])
})

describe.each(STORES)('the %s store', (store) => {
  test.each(Object.keys(DAMAGE))('%s: is kept aside, and the backup restored', async (kind) => {
    const before = await appWithGames()
    const folder = crash(before)
    const path = storePath(folder, store)
    DAMAGE[kind](path)
    const bytes = existsSync(path) ? readFileSync(path, 'base64') : null

    const app = await openApp(folder)
    const notices = await app.ask('listNotices')
    expect(notices).toMatchObject(recovered(store, { upTo: findBackups(folder)[0].madeAt }))
    expect(notices[0].keptAs && readFileSync(notices[0].keptAs, 'base64')).toBe(bytes)
    expect(await app.contents()).toEqual(await before.contents())
    await app.ask('startGame', NEW_GAME)
    await app.close()
    expect((await openApp(folder)).notices.list).toEqual([])
  })

  test('with no backup, starts again and leaves the other store alone', async () => {
    const folder = crash(await appWithGames(3))
    rmSync(backupsPath(folder), { recursive: true })
    DAMAGE.garbage(storePath(folder, store))
    const app = await openApp(folder)
    expect(app.notices.list).toMatchObject(recovered(store, { upTo: null }))
    const { games, players } = await app.contents()
    expect([games.length, players.length]).toEqual(store === 'games' ? [0, 2] : [3, 0])
  })

  test.each(Object.keys(DAMAGE))('passes over a newest backup that is %s', async (kind) => {
    const before = await appWithGames(3)
    await before.importGames([randomGame(99, { seats: ['c', 'd'] })])
    const folder = crash(before)
    const [newest, older] = findBackups(folder)
    DAMAGE[kind](storePath(newest.path, store))
    DAMAGE.garbage(storePath(folder, store))
    const app = await openApp(folder)
    expect(app.notices.list).toMatchObject(recovered(store, { upTo: older.madeAt }))
    expect(await app.ask('listBackups')).toMatchObject([{ id: older.id, games: 3, players: 2 }])
  })
})

test('a recovery is told again until a window has shown it', async () => {
  const folder = crash(await appWithGames(3))
  DAMAGE.garbage(storePath(folder, 'games'))
  await (await openApp(folder)).close()
  const again = await openApp(crash(await openApp(folder)))
  expect(again.notices.list).toMatchObject(recovered('games'))
  await again.ask('dismissNotices')
  expect((await openApp(crash(again))).notices.list).toEqual([])
})

test('both stores can be lost at once', async () => {
  const before = await appWithGames(3)
  const folder = crash(before)
  for (const store of STORES) DAMAGE['zero-filled'](storePath(folder, store))
  expect(await (await openApp(folder)).contents()).toEqual(await before.contents())
})

test.each(['null', '[]', '{}', '7', '"text"', '{"version":1,"players":[{"id":3}]}'])(
  'profiles that read %s are damaged',
  async (text) => {
    const folder = crash(await appWithGames(1))
    writeFileSync(storePath(folder, 'profiles'), text)
    const app = await openApp(folder)
    expect(await app.ask('listPlayers')).toHaveLength(2)
    expect(readFileSync(app.notices.list[0].keptAs, 'utf8')).toBe(text)
  },
)

test('one bad setting costs only that setting', async () => {
  const before = await appWithGames(1)
  await before.ask('updateSettings', { theme: 'dark', volume: 0.25 })
  const folder = crash(before)
  rewrite((text) => String(text).replace('0.25', '25'))(storePath(folder, 'profiles'))
  const app = await openApp(folder)
  expect(await app.ask('getSettings')).toMatchObject({ theme: 'dark', volume: 0.6 })
})

describe('what came after the backup', () => {
  test('is rescued from the damaged file, undos included', async () => {
    const before = await appWithGames()
    const gameId = await before.enter({ kind: 'race', seats: ['a', 'b'], inputs: [{ faces: [1] }] })
    await before.backUpIfDue()
    await before.ask('undo', { gameId, at: 1 })
    await before.ask('startGame', NEW_GAME)
    const folder = crash(before)
    wipeGame(folder, 'game-15')
    const app = await openApp(folder)
    expect(await app.contents()).toEqual(await before.contents())
    expect(app.notices.list).toMatchObject(recovered('games', { rescued: 2 }))
  })

  test('is rescued from what is left of a cut-off file', async () => {
    const folder = crash(await appWithGames(200))
    rmSync(backupsPath(folder), { recursive: true })
    DAMAGE['cut off'](storePath(folder, 'games'))
    const app = await openApp(folder)
    expect((await app.listAll()).length).toBeGreaterThan(40)
  })

  test('is rescued from between two damaged places', async () => {
    const folder = crash(await appWithGames(200))
    rmSync(backupsPath(folder), { recursive: true })
    for (const id of ['game-20', 'game-180']) wipeGame(folder, id)
    expect((await (await openApp(folder)).listAll()).length).toBeGreaterThan(180)
  })

  test('includes deletes, and games that this version does not understand', async () => {
    const before = await appWithGames()
    await before.ask('deleteGame', { gameId: 'game-1' })
    const { game } = await before.ask('startGame', NEW_GAME)
    const folder = crash(before)
    runSql(folder, `UPDATE games SET json = json_set(json, '$.rules.x', 1) WHERE id = '${game.id}'`)
    wipeGame(folder, 'game-15')
    const app = await openApp(folder)
    expect(await app.ask('listGames')).toMatchObject({
      games: { length: 29 },
      unreadable: [{ id: game.id }],
    })
    expect(await app.ask('listDeletedGames')).toEqual(await before.ask('listDeletedGames'))
  })

  // Windows does not let an open database be removed.
  test.skipIf(process.platform === 'win32')(
    'is rescued from a file removed while open',
    async () => {
      const app = await appWithGames(3)
      await app.ask('startGame', NEW_GAME)
      DAMAGE.missing(storePath(app.folder, 'games'))
      expect(JSON.parse(readFileSync(await app.save('exportFile'))).games).toHaveLength(4)
    },
  )

  test('includes a merge, which is made again in the restored games', async () => {
    const before = await appWithGames(3)
    const [intoId] = await before.addPlayers('New')
    await before.ask('mergePlayers', { playerId: 'a', intoId })
    const folder = crash(before)
    DAMAGE.empty(storePath(folder, 'games'))
    expect(await (await openApp(folder)).contents()).toEqual(await before.contents())
  })
})

describe('damage found only while running', () => {
  async function appWithHiddenDamage() {
    const folder = crash(await appWithGames())
    wipeGame(folder, 'game-15')
    const app = await openApp(folder)
    expect(app.notices.list).toEqual([])
    return app
  }

  test.each([
    ['openGame', { gameId: 'game-15' }],
    ['listGames', {}],
    ['exportFile', {}],
    ['importFile', {}],
    ['importOpened', {}],
  ])('is repaired under %s, which then succeeds', async (method, request) => {
    const app = await appWithHiddenDamage()
    app.desktop.answer = tempFile(fileOf([randomGame(15)]))
    app.desktop.openedFiles.push(app.desktop.answer)
    expect(await app.ask(method, request)).not.toBeNull()
    expect(app.desktop.dialogs).toBeLessThan(2)
    expect(app.notices.list).toMatchObject(recovered('games'))
    expect(await app.listAll()).toHaveLength(30)
  })

  test('is found by the next backup, which does not keep the damaged copy', async () => {
    const app = await appWithHiddenDamage()
    await app.addPlayers('New')
    await app.backUpIfDue()
    expect(app.notices.list).toMatchObject(recovered('games'))
    expect(findBackups(app.folder)).toHaveLength(1)
  })

  // Windows does not let an open database be removed.
  test.skipIf(process.platform === 'win32').each(Object.keys(DAMAGE))(
    'the open file becomes %s',
    async (kind) => {
      const app = await appWithGames()
      DAMAGE[kind](storePath(app.folder, 'games'))
      await app.ask('startGame', NEW_GAME)
      await app.close()
      expect(await (await openApp(app.folder)).listAll()).toHaveLength(31)
    },
  )
})

describe('data from a newer version is left untouched', () => {
  const NEWER = {
    games: (folder) => runSql(folder, 'DROP TABLE rivalries; PRAGMA user_version = 99'),
    profiles: (folder) => writeFileSync(storePath(folder, 'profiles'), '{"version":99,"people":1}'),
  }

  test.each(STORES)('%s, even beside a damaged store', async (store) => {
    const folder = crash(await appWithGames(3))
    NEWER[store](folder)
    DAMAGE.garbage(storePath(folder, store === 'games' ? 'profiles' : 'games'))
    const before = snapshot(folder)

    const app = await openApp(folder)
    const newer = refusal('newer-data', 'newer version')
    expect(await app.call('createPlayer', { name: 'New' })).toEqual(newer)
    expect(await app.call('updateSettings', { muted: true })).toEqual(newer)
    expect(await app.tryImport(fileOf([]))).toEqual(newer)
    expect(await app.call('restoreBackup', { backupId: findBackups(folder)[0].id })).toEqual(newer)
    await app.ask('dismissNotices')
    expect(await app.ask('listNotices')).toEqual([{ type: 'cannotSave', message: newer.message }])
    await app.close()
    expect(snapshot(folder)).toEqual(before)
  })
})
