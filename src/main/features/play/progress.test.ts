import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { replay, resultOf } from '../../engine/replay'
import { copyOf, openApp } from '../../testing/app'
import { randomGame } from '../../testing/randomGame'
import { highlightsOf } from './ending'

const QUICK = { dice: 1, stuckFaces: [2], turns: 1, scoring: 'classic' }

test('the game played last is the one with the latest move, until it is over or deleted', async () => {
  const app = await openApp()
  const seats = await app.addPlayers('Mia', 'Dad')
  const lastId = async (of = app) => (await of.ask('lastPlayed'))?.id
  const roll = (gameId, at, face) =>
    app.ask('play', { gameId, at, move: { type: 'enter', faces: [face] } })
  expect(await lastId()).toBeUndefined()
  const ids = []
  while (ids.length < 3) ids.push(await app.enter({ seats, rules: QUICK, inputs: [] }))
  expect(await lastId()).toBe(ids[2])
  await roll(ids[1], 0, 2)
  await roll(ids[0], 0, 2)
  expect(await lastId(await openApp(copyOf(app.folder)))).toBe(ids[0])
  await roll(ids[0], 1, 2)
  expect(await lastId()).toBe(ids[1])
  await app.ask('moveToBin', binned('game', ids[1]))
  expect(await lastId()).toBe(ids[2])
  await app.ask('bringBack', binned('game', ids[1]))
  expect(await lastId()).toBe(ids[1])
  await app.ask('undo', { gameId: ids[0], at: 2 })
  expect(await lastId()).toBe(ids[0])
})

test('a meadow grows with its own group’s finished games, and no deleting shrinks it', async () => {
  const app = await openApp()
  const { id: groupId } = await app.ask('createGroup', { name: '4B', names: ['Ana', 'Ben'] })
  const finished = (groupId = 'first') => app.ask('gamesFinished', { groupId })
  await app.importGames([
    ...range(3).map((seed) => randomGame(seed)),
    { ...randomGame(3), inputs: [] },
  ])
  expect([await finished(), await finished(groupId)]).toEqual([3, 0])
  expect((await app.ask('ending', { gameId: 'game-2' })).arrival).toBe('ducks')

  await app.ask('moveToBin', binned('game', 'game-0', 'game-1', 'game-3'))
  expect(await finished()).toBe(3)
  await app.ask('erase', binned('game', 'game-0', 'game-3'))
  await app.ask('bringBack', binned('game', 'game-1'))
  expect(await finished()).toBe(3)

  await app.ask('moveToBin', binned('group', 'first'))
  expect(await finished()).toBe(0)
  await app.ask('bringBack', binned('group', (await app.listBin()).groups[0].group.id))
  expect(await finished()).toBe(3)
})

test.for(['mud', 'race'])('nobody who lost a game of %s came back', (kind) => {
  const comebacks = range(300).flatMap((seed) => {
    const replayed = replay(randomGame(seed, { kind }))
    const { winners } = resultOf(replayed)
    return highlightsOf(replayed).flatMap(({ id }, seat) =>
      id.endsWith('comeback') ? winners.includes(seat) : [],
    )
  })
  expect(new Set(comebacks)).toEqual(new Set([true]))
})
