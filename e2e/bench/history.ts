import { randomGame } from '../../src/main/testing/randomGame'
import { CLASSIC } from '../../src/shared/games'
import { aboutToImport } from './support'

export const NAMES = ['Olivia', 'Ned', 'Joe', 'Sue', 'Zoë', '李明']
const LARGEST = { dice: 10, stuckFaces: [1], turns: 10, scoring: 'gentle' }
export const MUD = { kind: 'mud', rules: CLASSIC.mud, dice: 'app', seats: ['Olivia', 'Ned'] }

/** Olivia is in every game, and nine in ten are Mud: the hardest case for her profile page. */
export function historyFile(count) {
  const games = Array.from({ length: count - 1 }, (_, seed) =>
    randomGame(seed, {
      kind: seed % 10 === 9 ? 'race' : 'mud',
      seats: ['Olivia', NAMES[1 + (seed % 5)]],
    }),
  )
  games.unshift(randomGame(1, { id: 'largest', rules: LARGEST, seats: NAMES }))
  const players = NAMES.map((name) => ({ id: name, name }))
  return JSON.stringify({ format: 'mudlark', version: 1, players, games })
}

export async function withHistory(count) {
  const app = await aboutToImport(historyFile(count))
  await app.call('importFile')
  await app.quit()
  return app
}
