import { test } from '@playwright/test'
import { randomGame } from '../../src/main/testing/randomGame'
import { MUD, withHistory } from './history'
import * as measure from './measuring'
import { against, report } from './support'

/** With a few dozen, a ratio of two short times varies by more than its goal allows. */
const ROUNDS = 151

/** Its last throw earns a sticker. */
const { inputs } = randomGame(11)

/** A pupil's game, whose stickers are saved with its moves and announced at its end. */
const lastMoveTime = (app) =>
  app.page.evaluate(
    async ([request, inputs]) => {
      const gameId = (await window.mudlark.startGame(request)).value.game.id
      let start
      for (const [at, input] of inputs.entries()) {
        start = performance.now()
        await window.mudlark.play({ gameId, at, move: { type: 'enter', ...input } })
      }
      const ending = await window.mudlark.ending({ gameId })
      if (!ending.ok) throw new Error(ending.message)
      return performance.now() - start
    },
    [{ ...MUD, dice: 'real', seats: ['pupil-1', 'Olivia'] }, inputs],
  )

test('requests', async () => {
  const small = await withHistory(100)
  const large = await withHistory(100_000)
  // Moves are made at the table. Set-up would read its running score again after each one.
  for (const app of [small, large]) {
    await app.launch()
    await app.show('game', (await app.call('startGame', MUD)).game.id)
  }
  // The animals idle for half a minute, and drawing them would be timed with the first measure.
  await large.page.waitForTimeout(35_000)
  const compare = async (what, time, goal = '1.2×') => {
    const [many, few] = await measure.medians(
      ROUNDS,
      () => time(large),
      () => time(small),
    )
    report(`${what}, 100,000 games against 100`, against(many, few, 'ms', 2), goal)
  }
  await compare('First History page', (app) =>
    measure.callTime(app, 'listGames', { limit: 30 }, 10),
  )
  await compare('A class’s first page', (app) =>
    measure.callTime(app, 'listGames', { limit: 10, groupId: 'class-1' }, 10),
  )
  await compare('Opening a review', (app) =>
    measure.callTime(app, 'openGame', { gameId: 'game-50' }, 10),
  )
  await compare('A move', (app) => measure.moveTime(app, MUD), '1.2×, and 16.7 ms')
  await compare('A game’s last move and its ending, with stickers', lastMoveTime)

  const [profile, dice] = await measure.medians(
    11,
    () => measure.callTime(large, 'playerRecord', { playerId: 'Olivia', kind: 'mud' }),
    () => measure.callTime(large, 'checkDice', {}),
  )
  report('A profile page', `${profile.toFixed(0)} ms`, '200 ms')
  report('The dice check', `${dice.toFixed(1)} ms`, '200 ms')
  await large.dispose()

  const [time] = await measure.medians(3, async (seed) => {
    const { id } = await small.call('startExperiment', { ...MUD, groupId: 'first', seed })
    return measure.callTime(small, 'addTrials', { experimentId: id, at: 0, count: 1_000_000 })
  })
  report('A million trials in the Lab', `${(time / 1000).toFixed(2)} s`, '1 s')
  await small.dispose()
})
