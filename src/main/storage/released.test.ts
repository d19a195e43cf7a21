import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { binned } from '@shared/testing/binned'
import { copyOf, openApp } from '../testing/app'
import { CASES } from '../testing/games'

const openCopy = () => openApp(copyOf('fixtures/data-v1'))

test('a version 1 data folder opens whole', async () => {
  const app = await openCopy()
  const { players, games } = await app.contents()
  const plain = { computer: false, addsUp: false, mergedIds: [] }
  expect(players).toMatchObject([
    { ...plain, id: 'olivia', name: 'Olivia', token: 'pig', mergedIds: ['liv'] },
    { ...plain, id: 'ned', name: 'Ned', token: 'duck' },
    { ...plain, id: 'joe', name: 'Joe', token: 'frog' },
    { ...plain, id: 'zoe', name: 'Zoë 李', token: 'owl', addsUp: true },
    { ...plain, id: 'computer', name: 'Computer', token: 'robot', computer: true },
  ])
  expect(await app.ask('getSettings')).toMatchObject({
    pace: 'quick',
    theme: 'dark',
    volume: 0.25,
    muted: true,
    showChances: false,
    letterKeys: false,
  })

  const listed = await app.listAll()
  expect(listed.map((game) => [game.id, game.dice, game.seats, game.scores, game.winners])).toEqual(
    [
      ['pending-call', 'real', ['joe', 'zoe'], [6, 5], null],
      ['unfinished-mud', 'app', ['olivia', 'computer'], [10, 0], null],
      ['house-race', 'app', ['computer', 'ned'], [13, 9], [0]],
      ['house-mud', 'app', ['zoe', 'computer', 'olivia'], [8, 3, 35], [2]],
      ['classic-race', 'real', ['joe', 'sue'], [21, 15], [0]],
      ['classic-mud', 'real', ['olivia', 'ned'], [78, 24], [0]],
    ],
  )
  expect(games.slice(2)).toMatchObject([
    { rules: { spaces: 10, finish: 'furthest' } },
    { rules: { dice: 3, stuckFaces: [1, 4, 6], turns: 2, scoring: 'gentle' } },
    { inputs: CASES[1].inputs },
    { inputs: CASES[0].inputs, startedAt: '2026-12-10T16:05:00.000Z' },
  ])
  expect(await app.ask('transcript', { gameId: 'classic-race' })).toBe(
    CASES[1].transcript.replaceAll('Sue', 'Former player'),
  )

  const standings = await app.ask('standings')
  expect(standings.map(({ playerId, won, played }) => `${playerId} ${won}/${played}`)).toEqual([
    'olivia 2/2',
    'joe 1/1',
    'computer 1/2',
    'zoe 0/1',
    'ned 0/2',
  ])
  expect(await app.ask('playerRecord', { playerId: 'olivia', kind: 'mud' })).toMatchObject({
    bests: { game: { value: 78, gameId: 'classic-mud' } },
    longestRun: 2,
    rivals: { length: 3 },
  })
  expect(await app.ask('checkDice')).toMatchObject({
    app: { counts: [8, 7, 7, 11, 6, 10] },
    real: { counts: [16, 19, 13, 18, 18, 15] },
  })
  expect(await app.ask('listNotices')).toEqual([])
})

test('its pending call can be made, and its backup restored', async () => {
  const app = await openCopy()
  const call = { gameId: 'pending-call', at: 4, move: { type: 'guess', guess: 'even' } }
  expect((await app.ask('play', call)).event).toMatchObject({ type: 'guess', seat: 1, roll: 3 })
  await app.ask('restoreBackup', { backupId: (await app.ask('listBackups')).at(-1).id })
  expect((await app.contents()).players).toHaveLength(7)
  expect(await app.listAll({ playerId: 'liv' })).toHaveLength(1)
})

test('a version 2 data folder opens whole, with what that version added', async () => {
  const app = await openApp(copyOf('fixtures/data-v2'))
  expect(await app.ask('listPlayers')).toMatchObject([
    { id: 'olivia', hat: 'pirate' },
    { id: 'ned' },
    { id: 'joe' },
    { id: 'zoe', sumLevel: 'total' },
    { id: 'computer' },
  ])
  expect(await app.ask('getSettings')).toMatchObject({ readAloud: true })
  expect(await app.ask('stickerBook', { playerId: 'olivia' })).toContainEqual({
    id: 'lastDie',
    gameId: 'classic-mud',
    at: 20,
    times: 2,
  })
  expect(await app.ask('openGame', { gameId: 'pending-call' })).toMatchObject({ hasOpenSum: true })
  expect(await app.ask('listBackups')).toMatchObject([
    { games: 5, before: 'upgrade' },
    { games: 5 },
    { games: 6, before: 'upgrade' },
  ])

  await app.ask('bringBack', binned('game', 'house-race'))
  const earlier = await (await openCopy()).listAll()
  expect((await app.listAll()).slice(1)).toEqual(earlier.slice(1))
  expect(await app.ask('listNotices')).toEqual([])
})

test('a version 3 data folder opens whole, with its class', async () => {
  const app = await openApp(copyOf('fixtures/data-v3'))
  const [home, { id: groupId, name }] = await app.ask('listGroups')
  expect([home, name]).toEqual([{ id: 'first', name: '' }, '4B'])
  expect(await app.listAll({ groupId: 'first' })).toHaveLength(5)
  const pupils = await app.ask('listPlayers', { groupId })
  expect(pupils.map(({ name }) => name)).toEqual(['Ned', 'Ana', 'Ben'])
  expect(await app.listAll({ groupId })).toMatchObject([
    { rules: { target: 20 }, scores: [20, 25] },
  ])

  const experiment = await app.ask('openExperiment', { groupId })
  expect(experiment).toMatchObject({ guess: 15, seed: 7, results: { length: 6 }, trials: 1000 })
  expect(experiment.results.slice(0, 3).map(({ value }) => value)).toEqual([12, 0, 31])
  // A seed must go on giving the trials that the class saw.
  expect((await app.ask('tallyTrials', { experimentId: experiment.id }))[0].mean).toBeCloseTo(
    16.9,
    9,
  )
  const { knockout } = await app.ask('openKnockout', { groupId })
  expect(
    knockout.rounds.flat().filter(({ order, winner }) => order && winner !== null),
  ).toHaveLength(1)
  expect(await app.ask('listNotices')).toEqual([])
})

test('a version 4 data folder opens whole, and all that is in its bin comes back', async () => {
  const [app, earlier] = [
    await openApp(copyOf('fixtures/data-v4')),
    await openApp(copyOf('fixtures/data-v3')),
  ]
  const bin = await app.listBin()
  expect(bin).toMatchObject({
    groups: [{ group: { name: '4B' }, players: 3, games: 1, activities: 1 }],
    players: [{ player: { id: 'zoe' } }, { player: { id: 'joe' }, mergedInto: 'Ned' }],
  })
  await app.ask('bringBack', binned('player', 'zoe', 'joe'))
  await app.ask('bringBack', binned('group', bin.groups[0].group.id))
  await app.ask('bringBack', binned('activity', (await app.listBin()).activities[0].id))
  const [{ games, players }, expected] = [await app.contents(), await earlier.contents()]
  Object.assign(expected.games.at(-1), { starred: true, note: 'Olivia’s first game' })
  expect([games, new Set(players)]).toEqual([expected.games, new Set(expected.players)])
  expect(app.activities()).toEqual(earlier.activities())
  expect(await app.ask('listNotices')).toEqual([])
})

test('a version 5 data folder opens whole, with its last game played and its meadow', async () => {
  const app = await openApp(copyOf('fixtures/data-v5'))
  expect(await app.ask('lastPlayed')).toMatchObject({ id: 'unfinished-mud' })
  expect(await app.listAll({ finished: true })).toHaveLength(2)
  expect(await app.ask('gamesFinished', { groupId: 'first' })).toBe(3)
  expect(await app.ask('listNotices')).toEqual([])
})

test('a version 2 file opens whole, and only such experiments need that version', async () => {
  const app = await openApp()
  const versionNow = async () =>
    JSON.parse(readFileSync(await app.save('exportFile', { format: 'mudlark' }), 'utf8')).version
  expect(await versionNow()).toBe(1)
  await app.ask('importDropped', { path: resolve('fixtures/file-v2.mudlark') })
  const open = (lesson) => app.ask('openExperiment', { groupId: 'first', lesson })
  const experiment = await open('moreDice')
  expect(experiment).toMatchObject({ guess: 1, canRedo: true, other: { rules: { dice: 5 } } })
  expect(experiment.results.map(({ side, value }) => [side, value])).toEqual([
    [0, 7],
    [1, 0],
    [1, 31],
  ])
  // A seed must go on giving the trials that the class saw.
  const tallies = await app.ask('tallyTrials', { experimentId: experiment.id })
  expect(tallies.map(({ mean }) => mean.toFixed(3))).toEqual(['11.299', '16.446'])
  expect((await open('goingFirst')).results).toMatchObject([{ value: 1, playerId: 'ben' }])
  expect(await app.ask('listPlayers')).toMatchObject([{ id: 'ana' }, { id: 'ben', guest: true }])
  expect(await versionNow()).toBe(2)
})
