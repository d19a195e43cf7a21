import { expect, onTestFinished, test, vi } from 'vitest'
import { range } from '@shared/lists'
import { appWithGames, openApp, refusal } from '../../testing/app'
import { randomGame } from '../../testing/randomGame'

const gameId = 'game-0'

test('deleted games come back to their old places, once, even after a restart', async () => {
  const first = await openApp()
  // They all start at one moment, so only their places order them.
  const tied = (seed) => randomGame(seed, { startedAt: '2026-01-01T00:00:00Z' })
  await first.importGames(range(4).map(tied))
  const { games } = await first.contents()
  for (const gameId of ['game-1', 'game-3']) await first.ask('deleteGame', { gameId })
  expect(await first.call('openGame', { gameId: 'game-1' })).toEqual(refusal('not-found'))
  expect((await first.ask('listGames')).total).toBe(2)
  await first.importGames([tied(4)])
  await first.close()

  const app = await openApp(first.folder)
  const deleted = await app.ask('listDeletedGames')
  expect(deleted.map(({ id }) => id)).toEqual(['game-3', 'game-1'])
  for (const { id } of deleted) await app.ask('undeleteGame', { gameId: id })
  expect((await app.contents()).games).toEqual([tied(4), ...games])
  expect(await app.call('undeleteGame', { gameId: 'game-1' })).toEqual(refusal('not-found'))
})

test('a deleted game is kept for 30 days, and then goes with the next change', async () => {
  const app = await appWithGames(1)
  await app.ask('deleteGame', { gameId })
  const now = Date.now()
  onTestFinished(() => vi.useRealTimers())
  const keptAfter = async (days) => {
    vi.useFakeTimers({ toFake: ['Date'], now: now + days * 24 * 60 * 60_000 })
    const { length } = await app.ask('listDeletedGames')
    await app.enter({ seats: ['a', 'b'] })
    return [length, app.stores.games.number('SELECT count(*) FROM deleted')]
  }
  expect([await keptAfter(29.9), await keptAfter(30.1)]).toEqual([
    [1, 1],
    [0, 0],
  ])
})

test('importing a deleted game brings it back, with every throw that it had', async () => {
  const app = await appWithGames(1)
  await app.ask('deleteGame', { gameId })
  const { inputs } = randomGame(0)
  expect((await app.importGames([randomGame(1, { id: gameId })])).conflicts.count).toBe(1)
  expect((await app.importGames([{ ...randomGame(0), inputs: inputs.slice(0, 1) }])).added).toBe(1)
  expect((await app.ask('openGame', { gameId })).game.inputs).toEqual(inputs)
  expect(await app.ask('listDeletedGames')).toEqual([])
})

test('a deleted game follows a merge, and stays deleted once its two players are one', async () => {
  const app = await appWithGames(1)
  await app.ask('deleteGame', { gameId })
  const [intoId] = await app.addPlayers('New')
  await app.ask('mergePlayers', { playerId: 'a', intoId })
  expect(await app.ask('listDeletedGames')).toMatchObject([{ seats: [intoId, 'b'] }])
  await app.ask('mergePlayers', { playerId: 'b', intoId })
  expect(await app.ask('listDeletedGames')).toMatchObject([{ seats: ['a', 'b'] }])
  expect(await app.call('undeleteGame', { gameId })).toEqual(refusal('shared-game'))
})
