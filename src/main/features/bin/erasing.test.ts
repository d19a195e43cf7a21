import { cpSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { range } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { findBackups } from '../../storage/backups/list'
import { damagedPath, storePath } from '../../storage/layout'
import { appWithGames, copyOf, openApp } from '../../testing/app'
import { DAMAGE, rewrite, runSql, snapshot } from '../../testing/damage'
import { randomGame } from '../../testing/randomGame'

const PUPILS = ['Wilhelmina', 'Zoë 李', 'Quentin "Q"', 'Xerxes']
const SECRETS = ['Otter Class', 'Wilhelmina', 'Billie', 'Zoë 李', 'Quentin', 'Xerxes']

const filesWith = (folder, words) =>
  Object.entries(snapshot(folder)).flatMap(([name, bytes]) =>
    words
      .filter((word) => Buffer.from(bytes, 'base64').includes(word))
      .map((word) => `${name}: ${word}`),
  )

/** A family, and a class that has been renamed in, merged in, backed up and set aside as damaged. */
async function schoolYear() {
  let app = await appWithGames(3)
  const { id: groupId } = await app.ask('createGroup', { name: SECRETS[0], names: PUPILS })
  const pupils = (await app.ask('listPlayers', { groupId })).map(({ id }) => id)
  await app.ask('startKnockout', {
    kind: 'mud',
    rules: CLASSIC.mud,
    dice: 'app',
    groupId,
    entrants: pupils,
  })
  const gameIds = []
  for (const seed of range(2))
    gameIds.push(await app.enter({ ...randomGame(seed), seats: pupils.slice(0, 2) }))
  await app.backUpIfDue()

  for (const [store, damage] of [
    ['profiles', rewrite((bytes) => bytes.subarray(0, -2))],
    ['games', rewrite((bytes) => bytes.fill(0, 0, 100))],
  ]) {
    const folder = copyOf(app.folder)
    damage(storePath(folder, store))
    if (store === 'profiles')
      runSql(folder, `UPDATE games SET json = json || ',' WHERE id = '${gameIds[1]}'`)
    app = await openApp(folder)
    if (store === 'profiles') await app.ask('setGameAside', { gameId: gameIds[1] })
  }
  await app.ask('updatePlayer', { playerId: pupils[0], name: 'Billie' })
  await app.ask('mergePlayers', { playerId: pupils[3], intoId: pupils[2] })
  await app.ask('moveToBin', binned('player', pupils[1]))
  await app.backUpIfDue()
  return { app, groupId, pupils, gameId: gameIds[0] }
}

test.for(['the class', 'the bin'])(
  'erasing %s leaves no name in any file, and all else',
  async (what) => {
    const { app, groupId, pupils, gameId } = await schoolYear()
    const [broken] = findBackups(app.folder)
    rewrite((bytes) => bytes.subarray(0, -2))(storePath(broken.path, 'profiles'))
    DAMAGE['cut off'](storePath(broken.path, 'games'))
    await app.ask('moveToBin', binned('group', groupId))
    const [family, backups] = [await app.contents(), await app.ask('listBackups')]
    expect(new Set(filesWith(app.folder, SECRETS).map((found) => found.match(/^\w+/)[0]))).toEqual(
      new Set(['backups', 'damaged', 'games', 'profiles']),
    )

    await app.ask('erase', what === 'the class' ? binned('group', groupId) : {})
    expect(filesWith(app.folder, SECRETS)).toEqual([])
    const sound = filesWith(app.folder, [groupId, gameId, ...pupils]).filter(
      (found) => !found.startsWith('damaged') && !found.includes(broken.id),
    )
    expect(sound).toEqual([])
    expect([(await app.listBin()).count, readdirSync(damagedPath(app.folder)).length]).toEqual([
      0, 3,
    ])
    // The latest gives way to the one made after erasing.
    expect(await app.ask('listBackups')).toHaveLength(backups.length)
    for (const { id: backupId } of backups.slice(1)) {
      await app.ask('restoreBackup', { backupId })
      expect(await app.contents()).toEqual(family)
      expect(await app.ask('listGroups')).toHaveLength(1)
    }
  },
)

test('erasing one thing leaves the rest of the bin, and a namesake', async () => {
  const { app, groupId, pupils } = await schoolYear()
  await app.addPlayers(PUPILS[1])
  await app.ask('moveToBin', binned('game', 'game-0', 'game-1'))
  await app.ask('erase', {
    items: [...binned('player', pupils[1], 'a').items, ...binned('game', 'game-0').items],
  })
  expect(await app.listBin()).toMatchObject({
    games: [{ id: 'game-1' }],
    players: [{ mergedInto: PUPILS[2] }],
  })
  expect((await app.ask('listPlayers')).map(({ name }) => name)).toEqual([
    'a',
    'b',
    'Billie',
    PUPILS[2],
    PUPILS[1],
  ])
  expect(await app.listAll({ groupId })).toHaveLength(1)
  expect(
    filesWith(app.folder, ['"game-0"']).filter((found) => !found.startsWith('damaged')),
  ).toEqual([])
})

test('names go from the backups of earlier formats, and one without them is left as it is', async () => {
  const folder = copyOf('fixtures/data-v3')
  cpSync('fixtures/data-v2/backups', `${folder}/backups`, { recursive: true })
  const app = await openApp(folder)
  const oldest = findBackups(folder).at(-1).path
  const [before, { id }] = [snapshot(oldest), (await app.ask('listGroups'))[1]]
  await app.ask('moveToBin', binned('group', id))
  await app.ask('erase', binned('group', id))
  expect(filesWith(folder, ['"Ana"', '"Ben"', '"4B"', id])).toEqual([])
  expect(snapshot(oldest)).toEqual(before)
})

test('a first group goes under all its names, and so does what a kill left of a write', async () => {
  const app = await appWithGames(1)
  for (const name of ['Otters', 'Badgers']) {
    await app.ask('renameGroup', { groupId: 'first', name })
    await app.backUpIfDue()
  }
  const [{ id: backupId }] = await app.ask('listBackups')
  await app.addPlayers('Zelda')
  await app.ask('restoreBackup', { backupId })
  cpSync(storePath(app.folder, 'profiles'), `${app.folder}/profiles.draft.json.tmp-123abc`)
  await app.ask('moveToBin', binned('group', 'first'))
  await app.ask('renameGroup', { groupId: 'first', name: 'Voles' })
  await app.backUpIfDue()
  await app.ask('erase')
  expect(filesWith(app.folder, ['Otters', 'Badgers', 'Zelda', 'game-0'])).toEqual([])
  expect((await app.ask('listBackups')).flatMap(({ groups }) => groups)).toEqual(['Voles', 'Voles'])
})
