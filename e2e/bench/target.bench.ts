import { test } from '@playwright/test'
import { randomGame } from '../../src/main/testing/randomGame'
import { range } from '../../src/shared/lists'
import { HARDEST, NAMES, TO_500 } from './history'
import * as measure from './measuring'
import { aboutToImport, report } from './support'

const players = NAMES.map((name) => ({ id: name, name }))
const fileOf = (games) => JSON.stringify({ format: 'mudlark', version: 1, players, games })

test('opening a game to a target', async () => {
  const games = [
    ...range(7).map((seed) => randomGame(seed, { rules: TO_500, seats: NAMES.slice(0, 2) })),
    randomGame(1, { id: 'longest', rules: HARDEST[1], seats: NAMES }),
  ]
  const app = await aboutToImport(fileOf(games))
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
  await app.dispose()
})

// The solver has most to do at a game's start, and the replay at its end.
test('moves under the hardest rules', async () => {
  const games = HARDEST.flatMap((rules, index) => {
    const game = randomGame(1, { rules, seats: NAMES })
    const late = game.inputs.slice(0, Math.floor(0.9 * game.inputs.length))
    return [[], late].map((inputs) => ({ ...game, id: `${index} ${inputs.length}`, inputs }))
  })
  const app = await aboutToImport(fileOf(games))
  await app.call('importFile')
  for (const { id: gameId, rules, inputs } of games) {
    const times = []
    for (const at of range(25, inputs.length))
      times.push(await measure.callTime(app, 'play', { gameId, at, move: { type: 'roll' } }))
    const [first, ...rest] = times
    const figures = [first, measure.median(rest), Math.max(...rest)].map((time) => time.toFixed(0))
    const what = `${JSON.stringify(rules)}, after ${inputs.length} throws`
    report(`A move: first, median, slowest other, under ${what}`, figures.join(', '), '50 ms')
  }
  await app.dispose()
})
