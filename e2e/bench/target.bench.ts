import { test } from '@playwright/test'
import { randomGame } from '../../src/main/testing/randomGame'
import { CLASSIC } from '../../src/shared/games'
import { lasting } from '../../src/shared/games/mud'
import { range } from '../../src/shared/lists'
import * as measure from './measuring'
import { aboutToImport, report } from './support'

const SEATS = ['Olivia', 'Ned', 'Joe', 'Sue', 'Zoë', '李明']
const TO_500 = lasting(CLASSIC.mud, { target: 500 })

/** The most rounds, the most throws, the highest turns, and the largest game of fixed turns. */
const HARDEST = [
  { ...TO_500, dice: 1, stuckFaces: [4, 5, 6] },
  { ...TO_500, dice: 10, stuckFaces: [4, 5, 6] },
  { ...TO_500, dice: 10, stuckFaces: [1] },
  { dice: 10, stuckFaces: [1], turns: 10, scoring: 'gentle' },
]

test('to a target', async () => {
  const games = [
    ...range(7).map((seed) => randomGame(seed, { rules: TO_500, seats: SEATS.slice(0, 2) })),
    randomGame(1, { id: 'longest', rules: HARDEST[1], seats: SEATS }),
  ]
  const players = SEATS.map((name) => ({ id: name, name }))
  const app = await aboutToImport(JSON.stringify({ format: 'mudlark', version: 1, players, games }))
  await app.call('importFile')

  async function fromCold(gameId) {
    await app.quit()
    await app.launch()
    await app.page.waitForTimeout(500)
    return measure.callTime(app, 'openGame', { gameId })
  }
  const [classic] = await measure.medians(7, (seed) => fromCold(`game-${seed}`))
  report('Opening a classic game for two to 500, from cold', `${classic.toFixed(0)} ms`, '1 s')
  const longest = (await fromCold('longest')) / 1000
  report('The same for the longest sort of game', `${longest.toFixed(1)} s`, 'Shows progress')

  const figures = []
  for (const rules of HARDEST) {
    const times = await measure.moveTimes(app, { kind: 'mud', rules, dice: 'app', seats: SEATS })
    const at = (share) => times.toSorted((a, b) => a - b).at(share * (times.length - 1))
    figures.push([at(0.5), at(0.99), at(1)].map((time) => time.toFixed(0)).join(', '))
  }
  report(
    'A move under the hardest rules: median, 99th percentile, slowest',
    figures.join('; '),
    '50 ms',
  )
  await app.dispose()
})
