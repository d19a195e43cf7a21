import { test } from '@playwright/test'
import { SORTS } from '../../src/shared/model/history'
import { MUD, withHistory } from './history'
import * as measure from './measuring'
import { against, report } from './support'

/** Olivia is in every game, which makes her the slowest to search for. */
const FILTERS = [
  {},
  { kind: 'race' },
  { finished: false },
  { starred: true },
  { playerId: 'Olivia' },
  { playerId: 'Olivia', rivalId: 'Ned' },
  { playerId: 'Olivia', rivalId: 'pupil-1' },
  { winnerId: 'Olivia' },
  { groupId: 'class-1' },
  ...['oliv', 'ned', '47', 'olivia 47', 'nothing'].map((text) => ({ text })),
].map((filter) => ({ groupId: 'first', ...filter }))

/** Milliseconds from leaving Settings until the rows, the shelf and the card have been drawn. */
const openingTime = ({ page }) =>
  page.evaluate(async () => {
    const shows = async (...selectors) => {
      while (!selectors.every((one) => document.querySelector(one)))
        await new Promise(requestAnimationFrame)
      await new Promise((resolve) => setTimeout(resolve))
    }
    location.hash = '#/settings'
    await shows('main [type=range]')
    await new Promise((resolve) => setTimeout(resolve, 150))
    const start = performance.now()
    location.hash = '#/history'
    await shows('.games li', '.shelf a', '.pair')
    return performance.now() - start
  })

/** A brisk 1,500 pixels a second, for five seconds. */
const scrollingRate = ({ page }) =>
  page.evaluate(async () => {
    const scroller = document.querySelector('.fills-window')
    const start = await new Promise(requestAnimationFrame)
    let [frames, elapsed] = [0, 0]
    for (; elapsed < 5_000; frames++) {
      scroller.scrollTop = elapsed * 1.5
      elapsed = (await new Promise(requestAnimationFrame)) - start
    }
    return (1000 * frames) / elapsed
  })

test('History', async () => {
  test.setTimeout(1_800_000)
  const [small, large] = [await withHistory(100), await withHistory(100_000, { hasRecaps: false })]
  await large.launch()
  // Moves are made at the table. Set-up would read its running score again after each one.
  await large.show('game', (await large.call('startGame', MUD)).game.id)
  const moveTime = async () => (await measure.medians(21, () => measure.moveTime(large, MUD)))[0]
  const filling = measure.callTime(large, 'fillRecaps', {})
  const move = await moveTime()
  report(
    'Working out the recaps of 100,000 games',
    `${((await filling) / 1000).toFixed(0)} s`,
    'In the background',
  )
  report(
    'A move meanwhile, against afterwards',
    against(move, await moveTime(), 'ms', 1),
    '16.7 ms',
  )

  await small.launch()
  for (const app of [small, large]) {
    await app.call('fillRecaps')
    await app.resize(1280, 800)
  }
  const [many, few] = await measure.medians(
    15,
    () => openingTime(large),
    () => openingTime(small),
  )
  report('Opening History, 100,000 games against 100', against(many, few, 'ms', 0), '1.2×')
  await small.dispose()

  const requests = FILTERS.flatMap((filter) => [
    ...SORTS.map((sort) => ['listGames', { ...filter, sort, limit: 30 }]),
    ['shelf', filter],
  ])
  const times = await measure.medians(
    3,
    ...requests.map((request) => () => measure.callTime(large, ...request)),
  )
  for (const method of ['listGames', 'shelf']) {
    const own = times
      .map((time, index) => [time, ...requests[index]])
      .filter(([, name]) => name === method)
    const [time, , request] = own.sort(([a], [b]) => b - a)[0]
    report(
      `The slowest ${method} of ${own.length}, ${JSON.stringify(request)}`,
      `${time.toFixed(0)} ms`,
      '100 ms',
    )
  }
  report('Scrolling History', `${(await scrollingRate(large)).toFixed(0)} frames a second`, '55')
  await large.dispose()
})
