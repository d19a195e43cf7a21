import { randomGame } from '../../src/main/testing/randomGame'
import { CLASSIC } from '../../src/shared/games'
import { lasting } from '../../src/shared/games/mud'
import { range } from '../../src/shared/lists'
import { HATS } from '../../src/shared/model/player'
import { aboutToImport } from './support'

export const NAMES = ['Olivia', 'Ned', 'Joe', 'Sue', 'Zoë', '李明']
export const MUD = { kind: 'mud', rules: CLASSIC.mud, dice: 'app', seats: ['Olivia', 'Ned'] }
export const CLASS_SIZE = 30

const LARGEST = { dice: 10, stuckFaces: [1], turns: 10, scoring: 'gentle' }
export const TO_500 = lasting(CLASSIC.mud, { target: 500 })

/** The most rounds, the most throws, the highest turns, and the largest game of fixed turns. */
export const HARDEST = [
  { ...TO_500, dice: 1, stuckFaces: [4, 5, 6] },
  { ...TO_500, dice: 10, stuckFaces: [4, 5, 6] },
  { ...TO_500, dice: 10, stuckFaces: [1] },
  LARGEST,
]

/**
 * Olivia is in every game, and nine in ten are Mud: the hardest case for her profile page. Every
 * third is a class's, against a pupil. Each pupil has chosen a hat, which a game may earn or lose.
 */
export function historyFile(count, classes = 2) {
  const groups = range(classes).map((n) => ({ id: `class-${n}`, name: `Class ${n}` }))
  const pupils = range(classes * CLASS_SIZE).map((n) => ({
    id: `pupil-${n}`,
    name: `Pupil ${n}`,
    groupId: groups[n % classes].id,
    hat: HATS[n % HATS.length],
  }))
  const games = range(count - 1).map((seed) => {
    const { id = NAMES[1 + (seed % 5)], groupId } = pupils[((seed - 1) / 3) % pupils.length] ?? {}
    const kind = seed % 10 === 9 ? 'race' : 'mud'
    return randomGame(seed, { kind, groupId, seats: ['Olivia', id] })
  })
  games.unshift(randomGame(1, { id: 'largest', rules: LARGEST, seats: NAMES }))
  const players = [...NAMES.map((name) => ({ id: name, name })), ...pupils]
  return JSON.stringify({ format: 'mudlark', version: 1, groups, players, games })
}

/** Without its recaps, the app goes on working them out whenever it is launched. */
export async function withHistory(count, { hasRecaps = true } = {}) {
  const app = await aboutToImport(historyFile(count))
  await app.call('importFile')
  if (hasRecaps) await app.call('fillRecaps')
  await app.quit()
  return app
}
