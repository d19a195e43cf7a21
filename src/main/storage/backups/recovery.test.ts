import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { binned } from '@shared/testing/binned'
import { appWithGames, copyOf, fileOf, openApp, refusal, tempFile } from '../../testing/app'
import { DAMAGE, rewrite, runSql, snapshot, wipeGame } from '../../testing/damage'
import { randomGame } from '../../testing/randomGame'
import { findBackups } from './list'
import { backupsPath, storePath } from '../layout'

const STORES = ['games', 'profiles']
const NEW_GAME = { kind: 'mud', rules: CLASSIC.mud, seats: ['a', 'b'], dice: 'app' }
const recovered = (store, fields) => [{ type: 'recovered', store, ...fields }]

/** The players come from the games' copy of them, and not from a backup. */
const sourceOf = (store, backup) =>
  store === 'games' ? { upTo: backup.madeAt } : { isWhole: true }

/** The folder without the backup that closing makes. */
const crash = (app) => copyOf(app.folder)

test('a first launch, and a second with nothing saved, have nothing to report', async () => {
  const first = await openApp()
  await first.close()
  const second = await openApp(first.folder)
  expect([first.notices.list, second.notices.list]).toEqual([[], []])
  expect(findBackups(first.folder)).toEqual([])
})

test('a game that was rescued survives a second loss before the next backup', async () => {
  let app = await appWithGames()
  await app.ask('startGame', NEW_GAME)
  const contents = await app.contents()
  for (const kind of ['garbage', 'zero-filled']) {
    const folder = crash(app)
    DAMAGE[kind](storePath(folder, 'games'))
    app = await openApp(folder)
    expect(await app.contents()).toEqual(contents)
  }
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
    expect(notices).toMatchObject(recovered(store, sourceOf(store, findBackups(folder)[0])))
    expect(notices[0].keptAs && readFileSync(notices[0].keptAs, 'base64')).toBe(bytes)
    expect(await app.contents()).toEqual(await before.contents())
    await app.ask('startGame', NEW_GAME)
    await app.close()
    expect((await openApp(folder)).notices.list).toEqual([])
  })

  test('with no backup, saves what it can and leaves the other store alone', async () => {
    const folder = crash(await appWithGames(3))
    rmSync(backupsPath(folder), { recursive: true })
    DAMAGE.garbage(storePath(folder, store))
    const app = await openApp(folder)
    expect(app.notices.list).toMatchObject(recovered(store, { upTo: null }))
    const { games, players } = await app.contents()
    expect([games.length, players.length]).toEqual(store === 'games' ? [0, 2] : [3, 2])
  })

  test.each(Object.keys(DAMAGE))('passes over a newest backup that is %s', async (kind) => {
    const before = await appWithGames(3)
    await before.importGames([randomGame(99, { seats: ['c', 'd'] })])
    const folder = crash(before)
    const [newest, older] = findBackups(folder)
    DAMAGE[kind](storePath(newest.path, store))
    DAMAGE.garbage(storePath(folder, store))
    const app = await openApp(folder)
    expect(app.notices.list).toMatchObject(recovered(store, sourceOf(store, older)))
    expect(await app.ask('listBackups')).toMatchObject([{ id: older.id, games: 3, players: 2 }])
  })
})

describe('nothing since the last backup is lost', () => {
  async function playedOn() {
    const app = await appWithGames(3)
    const old = copyOf(app.folder)
    const { id: groupId } = await app.ask('createGroup', {
      name: '4B',
      names: ['Ana', 'Ben', 'Cy'],
    })
    const entrants = (await app.ask('listPlayers', { groupId })).map(({ id }) => id)
    await app.enter({ ...randomGame(5), seats: entrants.slice(1) })
    await app.ask('startKnockout', { ...NEW_GAME, groupId, entrants })
    await app.ask('moveToBin', {
      items: [
        { type: 'game', id: 'game-0' },
        { type: 'player', id: 'b' },
      ],
    })
    await app.ask('updateSettings', { theme: 'dark' })
    return { before: app, old, folder: crash(app) }
  }
  const everything = (app) =>
    Promise.all([
      app.contents(),
      app.activities(),
      app.listBin(),
      app.ask('listGroups'),
      app.ask('getSettings'),
    ])

  test.for([['games'], ['profiles'], STORES])('when %j is garbage', async (stores) => {
    const { before, folder } = await playedOn()
    for (const store of stores) DAMAGE.garbage(storePath(folder, store))
    expect(await everything(await openApp(folder))).toEqual(await everything(before))
  })

  test('when an older file of profiles is copied in, and the user is told', async () => {
    const { before, old, folder } = await playedOn()
    cpSync(storePath(old, 'profiles'), storePath(folder, 'profiles'))
    const app = await openApp(folder)
    expect(await everything(app)).toEqual(await everything(before))
    expect(app.notices.list).toMatchObject(
      recovered('profiles', { wasOutdated: true, isWhole: true }),
    )
  })

  test.for(['crash', 'quit'])(
    'when an older file of games is copied in after a %s',
    async (end) => {
      const { before, old, folder } = await playedOn()
      if (end === 'quit') await (await openApp(folder)).close()
      cpSync(storePath(old, 'games'), storePath(folder, 'games'))
      const app = await openApp(folder)
      expect(await everything(app)).toEqual(await everything(before))
      expect(app.notices.list).toMatchObject(recovered('games', { wasOutdated: true }))
    },
  )

  test('when the profiles of another folder are copied in', async () => {
    const [{ before, folder }, other] = [await playedOn(), await openApp()]
    await other.addPlayers(...'CDEFGHIJ')
    cpSync(storePath(other.folder, 'profiles'), storePath(folder, 'profiles'))
    expect(await everything(await openApp(folder))).toEqual(await everything(before))
  })

  test('when a move is made during that backup', async () => {
    const app = await appWithGames(1)
    await app.stores.recent.clearAfter(() => app.ask('startGame', NEW_GAME))
    const folder = crash(app)
    DAMAGE.empty(storePath(folder, 'games'))
    expect(await (await openApp(folder)).listAll()).toHaveLength(2)
  })
})

test('both files of an older backup, copied in by hand, are taken as they are', async () => {
  const before = await appWithGames(1)
  const contents = await before.contents()
  await before.enter({ seats: await before.addPlayers('One', 'Two') })
  await before.close()
  const { path } = findBackups(before.folder).at(-1)
  for (const store of STORES) cpSync(storePath(path, store), storePath(before.folder, store))
  const app = await openApp(before.folder)
  expect([await app.contents(), app.notices.list]).toEqual([contents, []])
})

test.for([['games'], STORES])(
  'a folder that is copied over a used one recovers %j from its own backup',
  async (stores) => {
    const ours = await appWithGames(3)
    const theirs = await openApp(crash(ours))
    for (const seed of [7, 8]) await theirs.importGames([randomGame(seed)])
    await theirs.close()
    cpSync(ours.folder, theirs.folder, { recursive: true })
    for (const store of stores) DAMAGE.garbage(storePath(theirs.folder, store))
    const app = await openApp(theirs.folder)
    expect(await app.contents()).toEqual(await ours.contents())
    expect((await app.ask('listBackups')).map((one) => [one.games, one.isOfOtherData])).toEqual([
      [3, false],
      [5, true],
      [4, true],
    ])
  },
)

test('a folder in an earlier format, copied over a used one, leaves its backups protected', async () => {
  const used = await appWithGames(1)
  await used.close()
  cpSync('fixtures/data-v1', used.folder, { recursive: true })
  const backups = await (await openApp(used.folder)).ask('listBackups')
  expect(backups.map(({ isOfOtherData }) => isOfOtherData)).toEqual([false, false, true])
  expect(backups[2].games).toBe(1)
})

test('what a crash left of the data that was here before is not rescued', async () => {
  const [ours, theirs] = [await appWithGames(1), await openApp()]
  await theirs.enter({ seats: await theirs.addPlayers('One', 'Two') })
  const folder = crash(theirs)
  cpSync(ours.folder, folder, { recursive: true })
  DAMAGE.empty(storePath(folder, 'games'))
  expect(await (await openApp(folder)).contents()).toEqual(await ours.contents())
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
    await before.ask('moveToBin', binned('game', 'game-1'))
    const { game } = await before.ask('startGame', NEW_GAME)
    const folder = crash(before)
    runSql(folder, `UPDATE games SET json = json_set(json, '$.rules.x', 1) WHERE id = '${game.id}'`)
    wipeGame(folder, 'game-15')
    const app = await openApp(folder)
    expect(await app.ask('listGames')).toMatchObject({
      games: { length: 29 },
      unreadable: [{ id: game.id }],
    })
    expect(await app.listBin()).toEqual(await before.listBin())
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
    expect(await app.ask('listBackups')).toMatchObject([{ games: 30, players: 3 }, { players: 2 }])
    expect(findBackups(app.folder)).toHaveLength(2)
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
