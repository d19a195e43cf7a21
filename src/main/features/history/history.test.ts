import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { KINDS } from '@shared/games'
import { range, rotate } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { openApp, refusal } from '../../testing/app'
import { CASES } from '../../testing/games'
import { randomGame } from '../../testing/randomGame'

const day = (number) => new Date(Date.UTC(2026, 0, number)).toISOString()

test('every combination of filters pages through exactly its games, newest first', async () => {
  const app = await openApp()
  // Many games start at the same moment, so pages have to break inside a tie.
  const games = range(70).map((seed) => {
    const seats = rotate(['a', 'b', 'c'], seed % 3).slice(1)
    const game = randomGame(seed, {
      kind: KINDS[seed % KINDS.length],
      seats,
      startedAt: day(seed % 7),
    })
    return seed % 5 ? game : { ...game, inputs: game.inputs.slice(0, 2) }
  })
  await app.importGames(games)
  const newestFirst = games.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt)).reverse()

  const choices = {
    kind: KINDS,
    playerId: ['a', 'nobody'],
    finished: [true, false],
    from: [day(2)],
    before: [day(5)],
  }
  const filters = Object.entries(choices).reduce(
    (filters, [key, values]) =>
      filters.flatMap((filter) => [
        filter,
        ...values.map((value) => ({ ...filter, [key]: value })),
      ]),
    [{}],
  )
  for (const filter of filters) {
    const { kind, playerId, finished, from = '0', before = '9' } = filter
    const expected = newestFirst
      .filter((game) => game.kind === (kind ?? game.kind))
      .filter(({ seats }) => seats.includes(playerId ?? seats[0]))
      .filter(({ inputs }) => finished !== inputs.length <= 2)
      .filter(({ startedAt }) => startedAt >= from && startedAt < before)
      .map(({ id }) => id)
    const listed = await app.listAll({ ...filter, limit: 4 })
    const { total } = await app.ask('listGames', filter)
    expect([filter, total, listed.map(({ id }) => id)]).toEqual([filter, expected.length, expected])
  }
  expect((await app.ask('listGames')).games).toHaveLength(50)
  expect(await app.call('listGames', { cursor: 'x' })).toEqual(refusal('bad-request', 'cursor'))
})

test('games are ordered by the moment, whatever their time zone', async () => {
  const app = await openApp()
  await app.importGames([
    randomGame(1, { startedAt: '2026-01-01T10:00:00Z' }),
    randomGame(2, { startedAt: '2026-01-01T12:00:00+05:00' }),
    randomGame(3, { startedAt: '1969-01-01T00:00:00Z' }),
    randomGame(4, { startedAt: '1968-01-01T00:00:00Z' }),
  ])
  const ids = (await app.listAll({ limit: 1 })).map(({ id }) => id)
  expect(ids).toEqual(['game-1', 'game-2', 'game-3', 'game-4'])
})

test('a transcript is saved with the name in its banner', async () => {
  const app = await openApp()
  const gameId = await app.enter({ ...CASES[0], seats: await app.addPlayers(...CASES[0].names) })
  expect(await app.ask('saveTranscript', { gameId })).toBeNull()
  const path = await app.save('saveTranscript', { gameId, by: ' Zoë\nB ' })
  expect(readFileSync(path, 'utf8')).toBe(CASES[0].transcript.replace('Mudlark', 'Zoë B'))
})

test('recent players come from the latest games, each once, and follow a delete', async () => {
  const app = await openApp()
  const [ann, bob, cat, dan] = await app.addPlayers('Ann', 'Bob', 'Cat', 'Dan', 'Eve')
  expect(await app.ask('recentPlayers')).toEqual([])
  await app.enter({ seats: [ann, bob] })
  await app.enter({ kind: 'race', seats: [cat, ann] })
  const gameId = await app.enter({ seats: [dan, cat] })
  expect(await app.ask('recentPlayers')).toEqual([dan, cat, ann, bob])
  await app.ask('moveToBin', binned('game', gameId))
  expect(await app.ask('recentPlayers')).toEqual([cat, ann, bob])
})
