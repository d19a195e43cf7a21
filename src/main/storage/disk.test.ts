import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { range } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { appWithGames, copyOf, fileOf, openApp, refusal, tempFile } from '../testing/app'
import { DAMAGE, snapshot, wipeGame } from '../testing/damage'
import { randomGame } from '../testing/randomGame'
import { usePrograms } from '../testing/programs'
import { findBackups } from './backups/list'
import { diskCause } from './failures'
import { storePath } from './layout'

const { callInChild } = usePrograms()

const FULL = refusal('save-failed', 'full')
const READ_ONLY = refusal('save-failed', 'read-only')
const READS = [['listGames'], ['listPlayers'], ['openGame', { gameId: 'game-1' }]]
const READABLE = [{ value: { total: 31 } }, { value: { length: 20 } }, { ok: true }]

/** A closed data folder, and one call for each way of writing to it. */
async function savedFolder() {
  const app = await appWithGames()
  await app.addPlayers(...range(18).map((number) => `Player ${number}`))
  const gameId = await app.enter({ kind: 'race', seats: ['a', 'b'] })
  const [{ id: intoId }] = (await app.ask('listPlayers')).slice(-1)
  const contents = await app.contents()
  await app.close()
  const path = tempFile(fileOf([randomGame(99, { seats: ['c', 'd'] })]))
  chmodSync(dirname(path), 0o755)
  const writes = [
    ['play', { gameId, at: 0, move: { type: 'enter', faces: [1] } }],
    ['createPlayer', { name: 'New' }],
    ['startGame', { ...randomGame(1), seats: ['a', { name: 'Newcomer' }] }],
    ['updateSettings', { muted: true }],
    ['moveToBin', binned('game', gameId)],
    ['mergePlayers', { playerId: 'a', intoId }],
    ['importDropped', { path }],
    ['restoreBackup', { backupId: findBackups(app.folder).at(-1).id }],
  ]
  return { folder: app.folder, contents, writes }
}

async function expectUnharmed(folder, contents) {
  const app = await openApp(folder)
  expect(app.notices.list).toEqual([])
  expect(await app.contents()).toEqual(contents)
}

describe.skipIf(process.platform === 'win32')('a full disk', () => {
  test.each([0, 1])('with %i blocks free refuses each write, and harms nothing', async (blocks) => {
    const { folder, contents, writes } = await savedFolder()
    const replies = await callInChild(folder, [...writes, ...READS], { blocks })
    expect(replies).toMatchObject([...writes.map(() => FULL), ...READABLE])
    await expectUnharmed(folder, contents)
    expect(readdirSync(folder).sort()).toEqual([
      'backups',
      'games.sqlite',
      'lock',
      'profiles.json',
      'recent',
    ])
  })

  test('at the end of an import takes its players back too', async () => {
    const { folder, contents } = await savedFolder()
    const path = tempFile(fileOf(range(900, 100).map((n) => randomGame(n, { seats: ['c', 'd'] }))))
    const blocks = Math.ceil(statSync(storePath(folder, 'games')).size / 512)
    const replies = await callInChild(folder, [['importDropped', { path }], ...READS], { blocks })
    expect(replies).toMatchObject([FULL, ...READABLE])
    await expectUnharmed(folder, contents)
  })

  test('with room for the profiles but not the game, makes no profile', async () => {
    const { folder, contents, writes } = await savedFolder()
    expect(await callInChild(folder, [writes[2]], { blocks: 12 })).toEqual([FULL])
    await expectUnharmed(folder, contents)
  })

  test.each([
    [
      'damaged',
      async () => {
        const app = await appWithGames()
        await app.enter({ seats: ['a', 'b'] })
        const folder = copyOf(app.folder)
        wipeGame(folder, 'game-15')
        return folder
      },
      31,
    ],
    ['in an older format', () => copyOf('fixtures/data-v1'), 6],
  ])('still lists and exports every game of a store that is %s', async (_, prepare, total) => {
    const folder = await prepare()
    const games = readFileSync(storePath(folder, 'games'))
    const path = tempFile('')
    const calls = [['exportFile', {}, path], ['listGames'], ['createPlayer', { name: 'New' }]]
    expect(await callInChild(folder, calls, { blocks: 60 })).toMatchObject([
      { value: { games: total, leftOut: 0 } },
      { value: { total } },
      FULL,
    ])
    expect(JSON.parse(readFileSync(path)).games).toHaveLength(total)
    expect(readFileSync(storePath(folder, 'games')).equals(games)).toBe(true)
  })

  test('leaves the file that an export would have replaced', async () => {
    const { folder } = await savedFolder()
    const path = tempFile('earlier')
    const before = snapshot(dirname(path))
    expect(await callInChild(folder, [['exportFile', {}, path]], { blocks: 1 })).toEqual([FULL])
    expect(snapshot(dirname(path))).toEqual(before)
  })

  test.each(['games', 'profiles'])('shows the backup of damaged %s, for now', async (store) => {
    const { folder, contents, writes } = await savedFolder()
    DAMAGE.garbage(storePath(folder, store))
    const replies = await callInChild(folder, [writes[1], ...READS, ['listNotices']], { blocks: 1 })
    const told = [{ type: 'cannotSave' }, { store, isUnsaved: true }]
    expect(replies).toMatchObject([FULL, ...READABLE, { value: told }])
    const app = await openApp(folder)
    expect(app.notices.list).toMatchObject([{ store, keptAs: expect.any(String) }])
    expect(await app.contents()).toEqual(contents)
  })
})

test('a second copy of the app can read, and never writes', async () => {
  const { folder, contents, writes } = await savedFolder()
  writeFileSync(join(folder, 'lock'), 'scribbled on')
  const first = await openApp(folder)
  const replies = await callInChild(folder, [...writes, ...READS])
  expect(replies).toMatchObject([...writes.map(() => refusal('busy', 'already open')), ...READABLE])
  expect(await first.contents()).toEqual(contents)
  await first.close()
  expect(await callInChild(folder, [writes[1]])).toMatchObject([{ ok: true }])
})

test('Windows’ answer for a file that is open elsewhere is not called a read-only folder', () => {
  const refused = (syscall) => diskCause(Object.assign(new Error(), { code: 'EPERM', syscall }))
  expect(refused('rename').id).toBe('disk.heldOpen')
  expect(refused('open').id).toBe('disk.readOnly')
})

describe.skipIf(process.platform === 'win32')('a read-only folder', () => {
  function makeReadOnly(folder) {
    const paths = ['', ...readdirSync(folder, { recursive: true })].map((name) =>
      join(folder, name),
    )
    for (const path of paths) chmodSync(path, 0o555)
    onTestFinished(() => paths.forEach((path) => chmodSync(path, 0o755)))
  }

  test('refuses each write, and stays readable', async () => {
    const { folder, writes } = await savedFolder()
    makeReadOnly(folder)
    const before = snapshot(folder)
    const replies = await callInChild(folder, [...writes, ...READS], { unprivileged: true })
    expect(replies).toMatchObject([...writes.map(() => READ_ONLY), ...READABLE])
    expect(snapshot(folder)).toEqual(before)
  })

  test('on the first launch still opens, and says why nothing can be saved', async () => {
    const parent = dirname(tempFile(''))
    makeReadOnly(parent)
    const calls = [['listNotices'], ['createPlayer', { name: 'New' }], ['listGames']]
    expect(await callInChild(join(parent, 'data'), calls, { unprivileged: true })).toMatchObject([
      { value: [{ type: 'cannotSave', message: READ_ONLY.message }] },
      READ_ONLY,
      { value: { total: 0 } },
    ])
  })
})
