import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { CLASSIC } from '@shared/games'
import { lasting } from '@shared/games/mud'
import { binned } from '@shared/testing/binned'
import { appWithGames, refusal } from '../testing/app'
import { randomGame } from '../testing/randomGame'

/** An app on a machine so slow that each step of some work uses up its slice. */
async function slowApp() {
  const app = await appWithGames(30)
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100))
  onTestFinished(() => clock.mockRestore())
  return app
}

test('other requests are answered while tables are built, and a move is still made once', async () => {
  const app = await slowApp()
  const start = (target) => {
    const rules = lasting(CLASSIC.mud, { target })
    return app.ask('startGame', { kind: 'mud', rules, dice: 'app', seats: ['a', 'b'] })
  }
  const starts = [40, 50, 60].map(start)
  await setImmediate()
  expect(await app.ask('listGames')).toMatchObject({ total: 30 })
  const [{ game }] = await Promise.all(starts)
  expect(await app.ask('listGames')).toMatchObject({ total: 33 })

  const roll = () => app.call('play', { gameId: game.id, at: 0, move: { type: 'roll' } })
  expect(await Promise.all([roll(), roll()])).toMatchObject([{ ok: true }, refusal('stale')])
})

test('a profile that changes while it is being read is read again', async () => {
  const app = await slowApp()
  const read = () => app.ask('playerRecord', { playerId: 'a', kind: 'mud' })
  const reading = read()
  await setImmediate()
  await app.ask('moveToBin', binned('game', 'game-0'))
  expect(await reading).toEqual({ ...(await read()), played: 29 })
})

test('a game that is left while its tables are built is not opened', async () => {
  const app = await slowApp()
  const game = randomGame(99, { rules: lasting(CLASSIC.mud, { target: 70 }) })
  await app.importGames([game])
  const opening = app.call('openGame', { gameId: game.id })
  await app.ask('cancel', { taskId: 'openGame' })
  expect(await opening).toEqual(refusal('cancelled'))
})
