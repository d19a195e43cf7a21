import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { range } from '@shared/lists'
import { appWithGames, openApp, refusal } from '../testing/app'
import { DAMAGE, wipeGame } from '../testing/damage'
import { CASES } from '../testing/games'
import { randomGame } from '../testing/randomGame'
import { findBackups } from './backups'
import { Database } from './database'
import { backupsPath, fileStamp, storePath } from './layout'
import { MIGRATIONS } from './schema'

const idsIn = (folder) => findBackups(folder).map(({ id }) => id)

function versionIn(folder) {
  using db = new Database(storePath(folder, 'games'), { readOnly: true })
  return db.version()
}

/** Copies the newest backup to a day and hour in January 2020. */
function copyBackup(folder, day, hour = 0) {
  const id = fileStamp(new Date(Date.UTC(2020, 0, day, hour)))
  cpSync(findBackups(folder)[0].path, join(backupsPath(folder), id), { recursive: true })
  return id
}

describe('a backup is made', () => {
  test('after an import, and at the end of a run only if it changed something', async () => {
    const first = await appWithGames(2)
    expect(await first.ask('listBackups')).toMatchObject([{ games: 2, players: 2 }])
    await first.addPlayers('New')
    await first.close()
    const second = await openApp(first.folder)
    await second.contents()
    await second.close()
    expect(await second.ask('listBackups')).toMatchObject([{ players: 3 }, { players: 2 }])
  })

  test('soon after the first change, and then at most every five minutes', async () => {
    const app = await openApp()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
    onTestFinished(() => vi.useRealTimers())
    const backupsAfter = async (time) => {
      vi.advanceTimersByTime(time)
      await app.library.lend(async () => {})
      return idsIn(app.folder).length
    }
    await app.addPlayers('One')
    expect([await backupsAfter(1_000), await backupsAfter(1_000)]).toEqual([0, 1])
    await app.addPlayers('Two')
    expect([await backupsAfter(299_000), await backupsAfter(1_000)]).toEqual([1, 2])
  })

  test('while play goes on', async () => {
    const app = await appWithGames(600)
    await app.addPlayers('New')
    const backup = app.library.backUpNow()
    await app.enter({ ...CASES[0], seats: ['a', 'b'] })
    await backup
    expect(await app.ask('listBackups')).toHaveLength(2)
    expect(app.library.notices).toEqual([])
  })

  test('or else the window is told, once, and closing tries again', async () => {
    const app = await openApp()
    writeFileSync(backupsPath(app.folder), 'in the way')
    for (const name of ['One', 'Two']) {
      await app.addPlayers(name)
      await app.library.backUpNow()
    }
    expect(app.library.notices).toMatchObject([{ type: 'backupFailed' }])
    rmSync(backupsPath(app.folder))
    await app.close()
    expect(idsIn(app.folder)).toHaveLength(1)
  })
})

describe('rotation', () => {
  test('keeps the newest five, and the last of five earlier days', async () => {
    const app = await appWithGames(1)
    const days = range(9, 1).map((day) => [1, 2].map((hour) => copyBackup(app.folder, day, hour)))
    await app.importGames([randomGame(9)])
    const lastOf = (day) => days[day - 1][1]
    expect(idsIn(app.folder).slice(2)).toEqual([
      lastOf(9),
      days[8][0],
      ...[8, 7, 6, 5, 4, 3].map(lastOf),
    ])
  })

  test.each(['games', 'profiles'])('never drops a good backup for damaged %s', async (store) => {
    const app = await appWithGames(1)
    const good = range(3).map((hour) => copyBackup(app.folder, 1, hour))
    for (const hour of range(12, 3)) {
      const id = copyBackup(app.folder, 1, hour)
      DAMAGE['cut off'](storePath(join(backupsPath(app.folder), id), store))
    }
    await app.importGames([randomGame(9)])
    expect(idsIn(app.folder)).toEqual(expect.arrayContaining(good))
  })

  test('still knows the newest after the clock was set back', async () => {
    const app = await appWithGames(1)
    copyBackup(app.folder, 100_000)
    await app.importGames([randomGame(9)])
    expect((await app.ask('listBackups'))[0].games).toBe(2)
  })
})

describe('a migration', () => {
  const NEXT = [...MIGRATIONS, 'ALTER TABLE games ADD COLUMN note TEXT']

  test('is preceded by a backup in the old format, which can be restored', async () => {
    const old = await appWithGames(3)
    const contents = await old.contents()
    await old.close()
    const app = await openApp(old.folder, { migrations: NEXT })
    const backups = findBackups(app.folder)
    expect(backups.map(({ path }) => versionIn(path))).toEqual([
      MIGRATIONS.length,
      MIGRATIONS.length,
    ])
    expect(versionIn(app.folder)).toBe(NEXT.length)
    await app.ask('restoreBackup', { backupId: backups[0].id })
    expect(versionIn(app.folder)).toBe(NEXT.length)
    expect(await app.contents()).toEqual(contents)
  })

  test('that fails changes nothing, and says so', async () => {
    const old = await appWithGames(3)
    await old.close()
    const before = readFileSync(storePath(old.folder, 'games'))
    const app = await openApp(old.folder, {
      migrations: [...NEXT, 'CREATE UNIQUE INDEX one_each ON games (kind)'],
    })
    expect(app.library.notices).toMatchObject([{ type: 'cannotSave' }])
    expect(readFileSync(storePath(old.folder, 'games')).equals(before)).toBe(true)
  })

  test('of a damaged file recovers it first', async () => {
    const old = await appWithGames()
    await old.close()
    wipeGame(old.folder, 'game-15')
    const app = await openApp(old.folder, { migrations: NEXT })
    expect(app.library.notices).toMatchObject([{ type: 'recovered' }])
    expect(await app.listAll()).toHaveLength(30)
    expect(versionIn(app.folder)).toBe(NEXT.length)
  })
})

describe('Restore from backup', () => {
  test('goes back, keeps the settings, and can itself be undone', async () => {
    const app = await appWithGames(3)
    const then = await app.contents()
    await app.enter({ seats: await app.addPlayers('One', 'Two') })
    await app.ask('updateSettings', { theme: 'dark' })
    const now = await app.contents()
    await app.ask('restoreBackup', { backupId: idsIn(app.folder)[0] })
    expect(await app.contents()).toEqual(then)
    expect((await app.ask('getSettings')).theme).toBe('dark')
    await app.ask('restoreBackup', { backupId: idsIn(app.folder)[0] })
    expect(await app.contents()).toEqual(now)
  })

  test('refuses a damaged or unknown backup', async () => {
    const app = await appWithGames()
    const before = await app.contents()
    const [{ id, path }] = findBackups(app.folder)
    wipeGame(path, 'game-15')
    expect(await app.call('restoreBackup', { backupId: id })).toEqual(refusal('damaged'))
    expect(await app.call('restoreBackup', { backupId: '..' })).toEqual(refusal('not-found'))
    expect(await app.contents()).toEqual(before)
  })

  test('changes nothing if the games file cannot be replaced', async () => {
    const app = await appWithGames(3)
    await app.enter({ seats: await app.addPlayers('One', 'Two') })
    const before = await app.contents()
    // The staged copy goes missing while today's data is being backed up.
    app.desktop.emit = () => rmSync(`${storePath(app.folder, 'games')}.draft`, { force: true })
    const backupId = idsIn(app.folder)[0]
    expect(await app.call('restoreBackup', { backupId })).toEqual(refusal('save-failed'))
    expect(await app.contents()).toEqual(before)
  })
})
