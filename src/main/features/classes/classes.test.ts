import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { range } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { saveActivity } from '../../storage/activities'
import { recentPath, storePath } from '../../storage/layout'
import { copyOf, fileOf, openApp, refusal, tempFolder } from '../../testing/app'
import { runSql } from '../../testing/damage'
import { CASES } from '../../testing/games'

const { inputs } = CASES[0]
const names = (list) => list.map(({ name }) => name)

/** A class of Sam and Ana with one game and one activity. */
async function addClass(app, name) {
  const { id: groupId } = await app.ask('createGroup', { name })
  const seats = []
  for (const name of ['Sam', 'Ana'])
    seats.push((await app.ask('createPlayer', { name, groupId })).id)
  const activity = {
    id: name,
    groupId,
    kind: 'experiment',
    savedAt: '2026-01-01T00:00:00Z',
    body: { kind: 'mud', rules: CLASSIC.mud, seed: 1, steps: [] },
  }
  app.stores.writeGames((db) => saveActivity(db, activity))
  return { groupId, seats, activity, gameId: await app.enter({ seats, inputs }) }
}

async function school() {
  const app = await openApp()
  const homeGame = await app.enter({ seats: await app.addPlayers('Sam', 'Mum'), inputs })
  return { app, homeGame, a: await addClass(app, '4A'), b: await addClass(app, '4B') }
}

const everything = async (app) => ({
  ...(await app.contents()),
  groups: await app.ask('listGroups'),
  activities: app.activities(),
})

test('names are unique within a group, and groups have names of their own', async () => {
  const { app, a } = await school()
  expect(names(await app.ask('listGroups'))).toEqual(['', '4A', '4B'])
  const { groupId } = a
  expect(await app.call('createPlayer', { name: 'sam', groupId })).toEqual(refusal('name-taken'))
  expect(await app.call('renameGroup', { groupId, name: '4b' })).toEqual(
    refusal('name-taken', '4B'),
  )
  expect(await app.call('createPlayer', { name: 'Jo', groupId: 'x' })).toEqual(refusal('not-found'))
  const seats = ['Jo', 'Al'].map((name) => ({ name, groupId: 'x' }))
  const game = { kind: 'mud', rules: CLASSIC.mud, dice: 'app', seats }
  expect(await app.call('startGame', game)).toEqual(refusal('not-found'))
})

test('an unused first group is listed only while it is alone', async () => {
  const app = await openApp()
  expect(await app.ask('listGroups')).toEqual([{ id: 'first', name: '' }])
  await addClass(app, '4B')
  expect(names(await app.ask('listGroups'))).toEqual(['4B'])
})

test('a method covers the group that is named, or else everyone', async () => {
  const { app, a } = await school()
  async function sizes(scope) {
    const page = await app.ask('listGames', scope)
    const lists = ['listPlayers', 'recentPlayers', 'standings'].map((name) => app.ask(name, scope))
    const dice =
      (await app.ask('checkDice', scope)).real.total / inputs.flatMap((i) => i.faces).length
    return [page.total, page.games.length, dice, ...(await Promise.all(lists)).map((l) => l.length)]
  }
  expect(await sizes({})).toEqual([3, 3, 3, 6, 6, 6])
  expect(await sizes({ groupId: 'first' })).toEqual([1, 1, 1, 2, 2, 2])
  expect(await sizes({ groupId: a.groupId })).toEqual([1, 1, 1, 2, 2, 2])

  await app.ask('moveToBin', binned('player', a.seats[0]))
  await app.ask('moveToBin', binned('game', a.gameId))
  expect(await app.ask('listGames', { groupId: a.groupId })).toMatchObject({ total: 0 })
  await app.ask('bringBack', binned('game', a.gameId))
  await app.ask('undo', { gameId: a.gameId, at: inputs.length })
  const total = async (finished) =>
    (await app.ask('listGames', { groupId: a.groupId, finished })).total
  expect([await total(true), await total(false)]).toEqual([0, 1])
})

test('a deleted class takes all that is its own, and the bin, an export or a backup brings it back', async () => {
  const { app, a, b, homeGame } = await school()
  await app.ask('moveToBin', binned('game', await app.enter({ seats: a.seats })))
  const [before, bin] = [await everything(app), await app.listBin()]
  const path = await app.save('exportFile', { filter: { groupId: a.groupId } })
  await app.backUpIfDue()
  const [{ id: backupId }] = await app.ask('listBackups')
  const theClass = binned('group', a.groupId)

  for (const [method, request] of [
    ['bringBack', theClass],
    ['importDropped', { path }],
    ['restoreBackup', { backupId }],
  ]) {
    await app.ask('moveToBin', theClass)
    const after = await everything(app)
    expect(names(after.groups)).toEqual(['', '4B'])
    expect(after.games.map(({ id }) => id)).toEqual([b.gameId, homeGame])
    expect([after.players.length, after.activities]).toEqual([4, [b.activity]])
    expect(await app.listBin()).toMatchObject({
      count: 1,
      groups: [{ players: 2, games: 1, activities: 1 }],
    })

    const reply = await app.ask(method, request)
    if (reply)
      expect(reply).toMatchObject({ added: 0, playersAdded: 0, broughtBack: theClass.items })
    expect([await everything(app), await app.listBin()], method).toEqual([before, bin])
  }
})

test('all groups move to another machine, and a second import adds nothing', async () => {
  const { app } = await school()
  await app.ask('createGroup', { name: 'Next year' })
  const path = await app.save('exportFile')
  const other = await openApp()
  for (let time = 0; time < 2; time++) {
    await other.ask('importDropped', { path })
    expect(await everything(other)).toEqual(await everything(app))
  }
})

test('a first group that is a named class does not join the family that imports it', async () => {
  const [teacher, family] = [await openApp(), await openApp()]
  await teacher.enter({ seats: await teacher.addPlayers('Sam', 'Ana') })
  await teacher.ask('renameGroup', { groupId: 'first', name: '4B' })
  await family.addPlayers('Sam')
  const path = await teacher.save('exportFile')
  for (let time = 0; time < 2; time++) await family.ask('importDropped', { path })
  const groups = await family.ask('listGroups')
  expect(names(groups)).toEqual(['', '4B'])
  expect(names(await family.ask('listPlayers', { groupId: groups[1].id }))).toEqual(['Sam', 'Ana'])
  expect(await family.listAll({ groupId: groups[1].id })).toHaveLength(1)

  // It comes back as the teacher's own first group, with what was played meanwhile.
  const seats = (await family.ask('listPlayers', { groupId: groups[1].id })).map(({ id }) => id)
  await family.enter({ seats })
  const filter = { groupId: groups[1].id }
  await teacher.ask('importDropped', { path: await family.save('exportFile', { filter }) })
  expect(await teacher.ask('listGroups')).toEqual([{ id: 'first', name: '4B' }])
  expect(await teacher.listAll({ groupId: 'first' })).toHaveLength(2)

  // Nor does one pupil who is merged into the family bring the class along.
  const [{ id: intoId }] = await family.ask('listPlayers', { groupId: 'first' })
  await family.ask('mergePlayers', { playerId: seats[0], intoId })
  await teacher.addPlayers('Jo')
  await family.ask('importDropped', { path: await teacher.save('exportFile') })
  expect(await family.ask('listGroups')).toEqual(groups)
  expect(names(await family.ask('listPlayers', filter))).toEqual(['Ana', 'Jo'])
})

test('a family exports no word of groups', async () => {
  const app = await openApp(copyOf('fixtures/data-v2'))
  expect(readFileSync(await app.save('exportFile'), 'utf8')).not.toMatch(/group|activities/)
  expect(await app.ask('listGames', { groupId: 'first' })).toEqual(await app.ask('listGames'))
})

test('games outlive the name of their group when every copy of the profiles is lost', async () => {
  const { app, b } = await school()
  const folder = copyOf(app.folder)
  writeFileSync(storePath(folder, 'profiles'), '')
  runSql(folder, 'DELETE FROM roster')
  rmSync(recentPath(folder), { recursive: true })
  const recovered = await openApp(folder)
  expect(await recovered.ask('listGroups')).toContainEqual({ id: b.groupId, name: '' })
  expect(await recovered.listAll({ groupId: b.groupId })).toHaveLength(1)
})

test('a pupil who has moved up keeps their games when the old class is deleted', async () => {
  const { app, a, b } = await school()
  await app.ask('mergePlayers', { playerId: a.seats[0], intoId: b.seats[0] })
  await app.ask('moveToBin', binned('group', a.groupId))
  expect(await app.listAll({ groupId: b.groupId })).toMatchObject([
    { id: b.gameId },
    { id: a.gameId },
  ])
})

test('lists of another program or a later version are passed over, and a broken one is named', async () => {
  const app = await openApp()
  const file = (more) => JSON.stringify({ ...JSON.parse(fileOf([])), ...more })
  const foreign = { groups: 'none', activities: [{ kind: 'league' }, 3] }
  expect(await app.tryImport(file(foreign))).toMatchObject({ ok: true })
  const broken = { activities: [{ kind: 'experiment' }] }
  expect(await app.tryImport(file(broken))).toEqual(
    refusal('bad-file', '"activities.id" is missing'),
  )
})

test('an experiment that has gone further is taken in, and one that differs is kept out', async () => {
  const [app, laptop] = [await openApp(), await openApp()]
  const started = await app.ask('startExperiment', {
    groupId: 'first',
    kind: 'mud',
    rules: CLASSIC.mud,
  })
  const add = (to, at, text) => to.ask('addScores', { experimentId: started.id, at, text })
  const send = async (from, to) => to.ask('importDropped', { path: await from.save('exportFile') })
  const scores = async () =>
    (await app.ask('openExperiment', { groupId: 'first' })).results.map(({ value }) => value)
  expect(await send(app, laptop)).toMatchObject({ activitiesAdded: 1 })
  await add(laptop, 0, '12')
  expect(await send(app, laptop)).not.toHaveProperty('activitiesAdded')
  expect(await send(laptop, app)).toMatchObject({ activitiesAdded: 1 })
  expect(await scores()).toEqual([12])

  expect((await add(app, 1, '31 11,5 1,000')).rejected).toMatchObject([
    { text: '11,5' },
    { text: '1,000' },
  ])
  await add(laptop, 1, '7')
  expect(await send(laptop, app)).toMatchObject({ activityConflicts: 1 })
  expect(await scores()).toEqual([12, 31])
})

test('an export with too many players to import again is refused', async () => {
  const app = await openApp()
  for (const name of ['A', 'B'])
    await app.ask('createGroup', { name, names: range(2600).map(String) })
  app.desktop.answer = join(tempFolder(), 'all.mudlark')
  expect(await app.call('exportFile')).toEqual(refusal('too-large', 'one class at a time'))
})
