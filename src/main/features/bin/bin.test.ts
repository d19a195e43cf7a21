import { describe, expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { range } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { appWithGames, DAY, openApp, refusal, setClock } from '../../testing/app'
import { randomGame } from '../../testing/randomGame'

const GAME = binned('game', 'game-0')

const seatsIn = async (app) => (await app.listAll()).map(({ seats }) => seats).reverse()
const merge = (app, playerId, intoId) => app.ask('mergePlayers', { playerId, intoId })
const carry = async (from, to) => to.ask('importDropped', { path: await from.save('exportFile') })

const everythingOf = async (app, playerId) => [
  await app.contents(),
  await app.ask('standings'),
  await app.ask('stickerBook', { playerId }),
  await app.ask('playerRecord', { playerId, kind: 'mud' }),
]

test('deleted games come back to their old places, even after a restart', async () => {
  const first = await openApp()
  // They all start at one moment, so only their places order them.
  const tied = (seed) => randomGame(seed, { startedAt: '2026-01-01T00:00:00Z' })
  await first.importGames(range(4).map(tied))
  const { games } = await first.contents()
  await first.ask('moveToBin', binned('game', 'game-1', 'game-3'))
  expect(await first.call('openGame', { gameId: 'game-1' })).toEqual(refusal('not-found'))
  expect((await first.ask('listGames')).total).toBe(2)
  await first.importGames([tied(4)])
  await first.close()

  const app = await openApp(first.folder)
  expect(await app.ask('listBin', { mostGames: 1 })).toMatchObject({
    count: 2,
    games: [{ id: 'game-3' }],
  })
  await app.ask('bringBack', binned('game', 'game-3', 'game-1'))
  expect((await app.contents()).games).toEqual([tied(4), ...games])
})

test.each([
  ['game', 'game-0'],
  ['player', 'a'],
  ['group', 'first'],
])('a %s can be deleted twice at once, and brought back twice, whole', async (type, id) => {
  const app = await appWithGames(3)
  const before = await everythingOf(app, 'a')
  const twice = (method) => Promise.all(range(2).map(() => app.ask(method, binned(type, id))))
  await twice('moveToBin')
  expect((await app.listBin()).count).toBe(1)
  await twice('bringBack')
  expect([await everythingOf(app, 'a'), (await app.listBin()).count]).toEqual([before, 0])
  expect(await app.call('moveToBin', binned(type, id, 'unknown'))).toEqual(refusal('not-found'))
  expect(await everythingOf(app, 'a')).toEqual(before)
})

test('no clock empties the bin or changes its order', async () => {
  const app = await appWithGames(3)
  const now = Date.now()
  for (const [seed, days] of [31, -3650, 0].entries()) {
    setClock(now + days * DAY)
    await app.ask('moveToBin', binned('game', `game-${seed}`))
  }
  setClock(now + 9999 * DAY)
  await app.enter({ seats: ['a', 'b'] })
  expect((await app.listBin()).games.map(({ id }) => id)).toEqual(['game-2', 'game-1', 'game-0'])
})

test('a player or a class whose name has been taken comes back with a number', async () => {
  const app = await appWithGames(1)
  const { id } = await app.ask('createGroup', { name: '4B' })
  const items = [...binned('player', 'a').items, ...binned('group', id).items]
  await app.ask('moveToBin', { items })
  await app.addPlayers('A')
  await app.ask('createGroup', { name: '4b' })
  await app.ask('bringBack', { items })
  const namesIn = async (method) => (await app.ask(method)).map(({ name }) => name)
  expect(await namesIn('listPlayers')).toEqual(['a 2', 'b', 'A'])
  expect(await namesIn('listGroups')).toEqual(['', '4B 2', '4b'])
})

test('the first group stays apart from whatever uses its place meanwhile', async () => {
  const app = await appWithGames(2)
  await app.ask('renameGroup', { groupId: 'first', name: '4B' })
  await app.ask('moveToBin', GAME)
  const path = await app.save('exportFile')
  for (const name of ['5A', '6C']) {
    await app.ask('moveToBin', binned('group', 'first'))
    await app.enter({ seats: await app.addPlayers('a', name) })
    await app.ask('renameGroup', { groupId: 'first', name })
  }
  const { groups } = await app.listBin()
  expect(groups.map(({ group }) => group.name)).toEqual(['5A', '4B'])
  await app.ask('erase', binned('group', groups[0].group.id))

  const { broughtBack } = await app.ask('importDropped', { path })
  await app.ask('bringBack', GAME)
  const classes = []
  for (const { id: groupId, name } of await app.ask('listGroups')) {
    const players = (await app.ask('listPlayers', { groupId })).map(({ name }) => name)
    classes.push([name, ...players, (await app.listAll({ groupId })).length])
  }
  expect(classes).toEqual([
    ['6C', 'a', '6C', 1],
    ['4B', 'a', 'b', 2],
  ])
  await app.ask('moveToBin', { items: broughtBack })
  expect(await app.ask('listGroups')).toEqual([{ id: 'first', name: '6C' }])
})

describe('a merge', () => {
  test('is undone with every figure, and later games stay where they were played', async () => {
    const app = await appWithGames(3)
    const [intoId] = await app.addPlayers('New')
    await app.enter({ ...randomGame(7), seats: [intoId, 'b'] })
    const before = await everythingOf(app, 'a')
    await merge(app, 'a', intoId)
    expect((await app.listBin()).players).toMatchObject([
      { player: { id: 'a' }, mergedInto: 'New' },
    ])
    await app.ask('bringBack', binned('player', 'a'))
    expect(await everythingOf(app, 'a')).toEqual(before)

    await merge(app, 'a', intoId)
    await app.importGames([randomGame(3)])
    await app.enter({ seats: [intoId, 'b'] })
    await app.ask('bringBack', binned('player', 'a'))
    expect((await seatsIn(app)).map(([id]) => id)).toEqual(['a', 'a', 'a', 'a', intoId, intoId])
  })

  test.for([
    ['a', 'c'],
    ['c', 'a'],
  ])('of a merged profile can be undone in either order (%s first)', async (order) => {
    const app = await openApp()
    await app.importGames(['a', 'c', 'd'].map((id, seed) => randomGame(seed, { seats: [id, 'b'] })))
    const before = await app.contents()
    await merge(app, 'a', 'c')
    await merge(app, 'c', 'd')
    for (const id of order) await app.ask('bringBack', binned('player', id))
    const { games, players } = await app.contents()
    expect([games, new Set(players)]).toEqual([before.games, new Set(before.players)])
  })

  test('does not strand a deleted game that the two shared', async () => {
    const app = await appWithGames(1)
    await app.ask('moveToBin', GAME)
    await merge(app, 'a', 'b')
    await app.ask('bringBack', GAME)
    expect(await seatsIn(app)).toEqual([['a', 'b']])
    await app.ask('bringBack', binned('player', 'a'))
    expect(await app.ask('standings')).toMatchObject([{ played: 1 }, { played: 1 }])
  })

  test('that came in a file can be undone when a later file has the two apart', async () => {
    const [home, laptop] = [await appWithGames(1), await openApp()]
    const [intoId] = await home.addPlayers('Kim')
    await merge(home, 'a', intoId)
    await carry(home, laptop)
    await home.ask('bringBack', binned('player', 'a'))
    await home.enter({ seats: ['a', intoId] })
    expect((await carry(home, laptop)).merged).toEqual([{ playerId: 'a', name: 'a', intoId }])
    await laptop.ask('bringBack', binned('player', 'a'))
    expect(await seatsIn(laptop)).toEqual(await seatsIn(home))
  })

  test('stays once it is erased from the bin', async () => {
    const app = await appWithGames(1)
    const [intoId] = await app.addPlayers('New')
    await merge(app, 'a', intoId)
    await app.ask('erase')
    expect(await app.call('bringBack', binned('player', 'a'))).toEqual(refusal('not-found'))
    expect(await app.importGames([randomGame(1)])).toMatchObject({ playersAdded: 0, merged: [] })
    expect(await seatsIn(app)).toEqual(range(2).map(() => [intoId, 'b']))
  })
})

describe.each(['in the bin', 'erased'])('a player who is %s, and returns in a file,', (state) => {
  async function remove(app, id) {
    await app.ask('moveToBin', binned('player', id))
    if (state === 'erased') await app.ask('erase')
  }
  async function gamesByName(app) {
    const counts = {}
    for (const { id, name } of await app.ask('listPlayers'))
      counts[name] = (await app.listAll({ playerId: id })).length
    return counts
  }

  test('gets her games back, though she was merged on the other machine', async () => {
    const [home, laptop] = [await openApp(), await openApp()]
    const seats = await home.addPlayers('Sue', 'Mum')
    await home.enter({ ...randomGame(1), seats })
    const [theirSue] = await laptop.addPlayers('Sue')
    await carry(home, laptop)
    await merge(laptop, seats[0], theirSue)
    await home.enter({ ...randomGame(2), seats })
    await remove(home, seats[0])
    await carry(laptop, home)
    expect(await gamesByName(home)).toEqual({ Sue: 2, Mum: 2 })
  })

  test('gets his games back from a file that is older than a merge', async () => {
    const app = await openApp()
    const [joey, joe, mum] = await app.addPlayers('Joey', 'Joe', 'Mum')
    for (const id of [joey, joe]) await app.enter({ ...randomGame(1), seats: [id, mum] })
    const path = await app.save('exportFile')
    await merge(app, joey, joe)
    await remove(app, joe)
    expect((await app.ask('importDropped', { path })).conflicts.count).toBe(0)
    const his = state === 'erased' ? { Joey: 1, Joe: 1 } : { Joe: 2 }
    expect(await gamesByName(app)).toEqual({ ...his, Mum: 2 })
  })
})

test('a file mends a seat that an earlier release left with nobody', async () => {
  const app = await openApp()
  const players = [
    { id: 'joe', name: 'Joe', former: true },
    { id: 'b', name: 'b' },
  ]
  await app.importGames([randomGame(0, { seats: ['joe', 'b'] })], players)
  await app.importGames([randomGame(0, { seats: ['joey', 'b'] })])
  expect(await seatsIn(app)).toEqual([['joey', 'b']])
})

test('an import says what it brought back, keeps every throw, and it can all go again', async () => {
  const app = await appWithGames(2)
  const started = { kind: 'mud', rules: CLASSIC.mud, groupId: 'first' }
  const { id } = await app.ask('startExperiment', started)
  const path = await app.save('exportFile')
  await app.ask('guessResult', { experimentId: id, at: 0, value: 9 })
  const items = [binned('player', 'a'), GAME, binned('activity', id)].flatMap(({ items }) => items)
  await app.ask('moveToBin', { items })

  const report = await app.ask('importDropped', { path })
  expect(report).toMatchObject({ added: 0, skipped: 1, playersAdded: 0, broughtBack: items })
  expect(await app.ask('openExperiment', { groupId: 'first' })).toMatchObject({ guess: 9 })
  await app.ask('moveToBin', { items: report.broughtBack })
  expect((await app.listBin()).count).toBe(3)

  const { inputs } = randomGame(0)
  expect((await app.importGames([randomGame(1, { id: 'game-0' })])).conflicts.count).toBe(1)
  await app.importGames([{ ...randomGame(0), inputs: inputs.slice(0, 1) }])
  expect((await app.ask('openGame', { gameId: 'game-0' })).game.inputs).toEqual(inputs)
})
