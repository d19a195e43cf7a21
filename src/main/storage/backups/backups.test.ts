import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { range } from '@shared/lists'
import {
  appWithGames,
  copyOf,
  DAY,
  openApp,
  refusal,
  setClock,
  tempFolder,
} from '../../testing/app'
import { DAMAGE, runSql, snapshot, wipeGame } from '../../testing/damage'
import { CASES } from '../../testing/games'
import { randomGame } from '../../testing/randomGame'
import { findBackups, labelPath, orderPath } from './list'
import { Database } from '../database'
import { backupsPath, fileStamp, storePath } from '../layout'
import { GAMES_VERSION } from '../migrations'

const idsIn = (folder) => findBackups(folder).map(({ id }) => id)

function versionIn(folder) {
  using db = new Database(storePath(folder, 'games'), { readOnly: true })
  return db.version()
}

/** Changes something, and backs it up. */
async function changeAndBackUp(app, times = 1) {
  for (let time = 0; time < times; time++) {
    await app.addPlayers(`Player ${app.stores.profiles.players.length}`)
    await app.backUpIfDue()
  }
}

/** Copies the newest backup to a day and hour in January 2020. */
function copyBackup(folder, day, hour = 0) {
  const id = fileStamp(new Date(Date.UTC(2020, 0, day, hour)))
  cpSync(findBackups(folder)[0].path, join(backupsPath(folder), id), { recursive: true })
  // As in a release that kept no list of its own backups.
  rmSync(orderPath(folder), { force: true })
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

  test('not after an import that changed nothing', async () => {
    const app = await appWithGames(2)
    await app.ask('createGroup', { name: '4B', names: ['Ana'] })
    const path = await app.save('exportFile')
    await app.backUpIfDue()
    const before = snapshot(app.folder)
    for (let time = 0; time < 5; time++) await app.ask('importDropped', { path })
    await app.close()
    expect(snapshot(app.folder)).toEqual(before)
    expect((await app.ask('listBackups'))[0]).toMatchObject({
      groups: ['4B'],
      lastPlayed: randomGame(1).startedAt,
    })
  })

  test('soon after the first change, and then at most every five minutes', async () => {
    const app = await openApp()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
    onTestFinished(() => vi.useRealTimers())
    const backupsAfter = async (time) => {
      vi.advanceTimersByTime(time)
      await app.stores.longWork.run('go on', () => {})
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
    const backup = app.backUpIfDue()
    await app.enter({ ...CASES[0], seats: ['a', 'b'] })
    await backup
    expect(await app.ask('listBackups')).toHaveLength(2)
    expect(app.notices.list).toEqual([])
  })

  test('even if it starts in the middle of a write', async () => {
    const { stores } = await appWithGames(3)
    const copy = tempFolder()
    stores.games.exec('BEGIN IMMEDIATE; DELETE FROM seats')
    const copying = stores.games.copyTo(storePath(copy, 'games'))
    await setTimeout(50)
    stores.games.exec('ROLLBACK')
    await copying
    expect(versionIn(copy)).toBe(GAMES_VERSION)
  })

  test('or else the window is told, once, and closing tries again', async () => {
    const app = await openApp()
    writeFileSync(backupsPath(app.folder), 'in the way')
    for (const name of ['One', 'Two']) {
      await app.addPlayers(name)
      await app.backUpIfDue()
    }
    expect(app.notices.list).toMatchObject([{ type: 'backupFailed' }])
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

  test('goes by the real date again after one backup was dated 2031', async () => {
    setClock(Date.UTC(2031, 0, 1))
    const app = await appWithGames(1)
    for (const day of range(9, 1)) {
      setClock(Date.UTC(2026, 0, day))
      await changeAndBackUp(app, 2)
    }
    const backups = await app.ask('listBackups')
    expect(backups[0].players).toBe(20)
    expect(backups.map(({ madeAt }) => madeAt.slice(0, 10))).toEqual(
      [9, 9, 8, 8, 7, 6, 5, 4, 3, 2].map((day) => `2026-01-0${day}`),
    )
  })

  test('still knows the newest after the clock was set back', async () => {
    const app = await appWithGames(1)
    await changeAndBackUp(app, 6)
    setClock(Date.UTC(2001, 0, 1))
    await changeAndBackUp(app)
    expect((await app.ask('listBackups'))[0].players).toBe(9)
  })

  test('places an unlabelled backup from the future by the time of its file', async () => {
    const app = await appWithGames(1)
    await changeAndBackUp(app)
    const [newer, older] = findBackups(app.folder)
    for (const { path } of [newer, older]) rmSync(labelPath(path))
    rmSync(orderPath(app.folder))
    renameSync(older.path, join(backupsPath(app.folder), fileStamp(new Date(Date.UTC(2131, 0, 1)))))
    expect(idsIn(app.folder)[0]).toBe(newer.id)
  })

  test('spares the last three copies made before a restore or an upgrade, whatever the clock', async () => {
    const start = Date.now()
    const app = await openApp(copyOf('fixtures/data-v1'))
    for (const days of [0, -3650, 31, 3650]) {
      setClock(start + days * DAY)
      await changeAndBackUp(app)
      await app.ask('restoreBackup', { backupId: idsIn(app.folder)[0] })
    }
    for (const day of range(12, 4000)) {
      setClock(start + day * DAY)
      await changeAndBackUp(app)
    }
    const spared = (await app.ask('listBackups')).filter(({ before }) => before)
    expect(spared.map(({ before, players }) => `${before} ${players}`)).toEqual([
      ...['restore 9', 'restore 8', 'restore 7', 'upgrade 5'],
    ])
  })
})

describe('an upgrade', () => {
  test('is preceded by a backup in the old format, which can be restored', async () => {
    const app = await openApp(copyOf('fixtures/data-v1'))
    const contents = await app.contents()
    const [{ id, path, before }] = findBackups(app.folder)
    expect([before, versionIn(path), versionIn(app.folder)]).toEqual(['upgrade', 1, GAMES_VERSION])
    await app.ask('restoreBackup', { backupId: id })
    expect(versionIn(app.folder)).toBe(GAMES_VERSION)
    expect(await app.contents()).toEqual(contents)
  })

  test('that fails changes nothing, and says so', async () => {
    const folder = copyOf('fixtures/data-v1')
    runSql(folder, 'CREATE TABLE deleted (in_the_way)')
    const [before, backups] = [readFileSync(storePath(folder, 'games')), idsIn(folder)]
    expect((await openApp(folder)).notices.list).toMatchObject([{ type: 'cannotSave' }])
    expect(readFileSync(storePath(folder, 'games')).equals(before)).toBe(true)
    expect(idsIn(folder)).toEqual(backups)
  })

  test('of a damaged file recovers it', async () => {
    const folder = copyOf('fixtures/data-v1')
    wipeGame(folder, 'classic-mud')
    const app = await openApp(folder)
    expect(app.notices.list).toMatchObject([{ type: 'recovered' }])
    expect(await app.listAll()).toHaveLength(6)
    expect(versionIn(app.folder)).toBe(GAMES_VERSION)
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
    await app.ask('undoRestore')
    expect(await app.contents()).toEqual(now)
  })

  test('cannot be undone once that would lose a change', async () => {
    const app = await appWithGames(1)
    await app.ask('restoreBackup', { backupId: idsIn(app.folder)[0] })
    await app.ask('updateSettings', { theme: 'dark' })
    expect(await app.ask('canUndoRestore')).toBe(true)
    await app.enter({ seats: ['a', 'b'] })
    expect(await app.ask('canUndoRestore')).toBe(false)
    expect(await app.call('undoRestore')).toEqual(refusal('stale', 'Before a restore'))
    expect(await app.listAll()).toHaveLength(2)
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

  test('of one backup after another loses neither them nor today’s games', async () => {
    const app = await appWithGames(1)
    await changeAndBackUp(app, 5)
    await app.enter({ seats: ['a', 'b'] })
    const today = await app.contents()
    const candidates = idsIn(app.folder)
    for (const backupId of [...candidates, ...candidates]) {
      await app.ask('restoreBackup', { backupId })
      await app.backUpIfDue()
    }
    await changeAndBackUp(app, 6)
    const first = (await app.ask('listBackups')).find(({ before }) => before)
    await app.ask('restoreBackup', { backupId: first.id })
    expect(await app.contents()).toEqual(today)
  })

  test('refuses other changes while it runs', async () => {
    const app = await appWithGames(1)
    const restore = () => app.call('restoreBackup', { backupId: idsIn(app.folder)[0] })
    const replies = await Promise.all([
      restore(),
      restore(),
      app.call('createPlayer', { name: 'New' }),
    ])
    expect(replies).toMatchObject([{ ok: true }, refusal('busy'), refusal('busy')])
  })

  test('is not undone by a recovery that follows it', async () => {
    const app = await appWithGames(3)
    await app.enter({ seats: await app.addPlayers('One', 'Two') })
    await app.ask('restoreBackup', { backupId: idsIn(app.folder)[0] })
    for (const store of ['games', 'profiles']) {
      const folder = copyOf(app.folder)
      DAMAGE.garbage(storePath(folder, store))
      expect(await (await openApp(folder)).contents()).toEqual(await app.contents())
    }
  })
})
