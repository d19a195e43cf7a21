import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { range, sum } from '@shared/lists'
import { leadOf } from '@shared/model/history'
import { binned } from '@shared/testing/binned'
import { framesOf } from '../../engine/frames'
import { runJob } from '../../jobs/catalogue'
import { openApp } from '../../testing/app'
import { CASES } from '../../testing/games'
import { randomGame } from '../../testing/randomGame'
import { createWork } from '../../work'
import { chanceOfGap } from './headToHead'

const MONTH = readFileSync('fixtures/examples/month.mudlark', 'utf8')

/** A family's month, with each game played out again apart from its recap. */
async function openMonth() {
  const app = await openApp()
  await app.tryImport(MONTH)
  await app.ask('fillRecaps')
  const ids = Object.fromEntries((await app.ask('listPlayers')).map(({ id, name }) => [name, id]))
  const stored = new Map(JSON.parse(MONTH).games.map((game) => [game.id, game]))
  const games = (await app.listAll()).map((game) => ({
    ...game,
    frames: framesOf(stored.get(game.id)),
  }))
  return { app, ids, games }
}

const winnerOf = ({ winners, seats }) => (winners?.length === 1 ? seats[winners[0]] : undefined)
const lowestChance = ({ frames, winners }) =>
  Math.min(...frames.map(({ chances }) => chances.win[winners[0]]))
const turnScores = ({ frames }) => frames.map(({ event }) => event?.turnScore ?? 0)
const idsOf = (games) => games.map(({ id }) => id)

test('the shelf is true of the games that the filter leaves, and opens at each moment', async () => {
  const { app, ids, games: all } = await openMonth()
  for (const filter of [{}, { playerId: ids.Leo, rivalId: ids.Mia, kind: 'mud' }]) {
    const listed = idsOf(await app.listAll(filter))
    const games = all.filter(({ id, winners }) => winners && listed.includes(id))
    const won = games.filter(winnerOf)
    const shelf = Object.fromEntries(
      (await app.ask('shelf', filter)).map((entry) => [
        entry.reason,
        { ...entry, ...games.find(({ id }) => id === entry.game.id) },
      ]),
    )
    const { comeback, closest, bestTurn, highest, firstWin } = shelf
    expect(comeback.frames[comeback.at].chances.win[comeback.seat]).toBe(
      Math.min(...won.map(lowestChance)),
    )
    expect(leadOf(closest.scores, closest.seat)).toBe(
      Math.min(
        ...won.map(({ scores, winners }) => leadOf(scores, winners[0])).filter((lead) => lead > 0),
      ),
    )
    expect(closest.frames[closest.at].prompt.turn).toBe(closest.frames.at(-1).event.turn)
    expect(bestTurn.frames[bestTurn.at].event).toMatchObject({
      seat: bestTurn.seat,
      turnScore: Math.max(...games.flatMap(turnScores)),
    })
    expect(highest.scores[highest.seat]).toBe(Math.max(...games.flatMap(({ scores }) => scores)))
    const isFirstWin = (game) => all.findLast((one) => winnerOf(one) === winnerOf(game)) === game
    expect(firstWin?.id).toBe(won.find(isFirstWin)?.id)
  }
  expect(await app.ask('shelf', { text: 'nothing like it' })).toEqual([])
})

test('one player’s shelf has their own best, even from a game in which someone did better', async () => {
  const { app, ids, games } = await openMonth()
  for (const playerId of Object.values(ids)) {
    const own = games.filter(
      ({ seats, winners, kind }) => winners && kind === 'mud' && seats.includes(playerId),
    )
    const isTheirs = (game, seat) => game.seats[seat] === playerId
    const shelf = await app.ask('shelf', { playerId })
    const pointsFor = (wanted) => shelf.find(({ reason }) => reason === wanted)?.points ?? 0
    expect(shelf.filter(({ game, seat }) => !isTheirs(game, seat))).toEqual([])
    expect(pointsFor('highest')).toBe(
      Math.max(0, ...own.map(({ scores, seats }) => scores[seats.indexOf(playerId)])),
    )
    expect(pointsFor('bestTurn')).toBe(
      Math.max(
        0,
        ...own.flatMap((game) =>
          turnScores({ frames: game.frames.filter(({ event }) => isTheirs(game, event?.seat)) }),
        ),
      ),
    )
  }
})

test('a launch or an import works out recaps only when there is a backlog', async () => {
  const app = await openApp()
  const recapsAfter = async (count) => {
    await app.importGames(range(count).map((seed) => randomGame(seed)))
    await app.ask('fillRecaps', { onlyBacklog: true })
    return (await app.listAll()).filter(({ recap }) => recap).length
  }
  expect([await recapsAfter(5), await recapsAfter(70)]).toEqual([0, 70])
})

test('every order pages through all the games, the best first', async () => {
  const { app, games } = await openMonth()
  const measures = {
    closest: ({ scores, winners }) => (winners ? Math.abs(leadOf(scores, winners[0])) : Infinity),
    highest: ({ scores, winners }) => (winners ? -Math.max(...scores) : Infinity),
    comeback: ({ recap }) => recap.comeback?.chance ?? Infinity,
  }
  for (const [sort, measure] of Object.entries(measures)) {
    const listed = await app.listAll({ sort, limit: 7 })
    expect(idsOf(listed).sort()).toEqual(idsOf(games).sort())
    expect(listed.map(measure)).toEqual(
      games.map(measure).sort((a, b) => Number(a > b) - Number(a < b)),
    )
  }
})

test('games with no recap yet come last in a ranking, and each game has its neighbours', async () => {
  const app = await openApp()
  const games = range(9).map((seed) =>
    randomGame(seed, { startedAt: `2026-01-0${1 + (seed % 3)}T00:00:00Z` }),
  )
  await app.importGames(games.slice(0, 4))
  await app.ask('fillRecaps')
  await app.importGames(games)
  for (const filter of [{}, { playerId: 'a' }]) {
    const listed = await app.listAll({ ...filter, sort: 'highest', limit: 3 })
    expect(listed.map(({ recap }) => Boolean(recap))).toEqual(range(9).map((place) => place < 4))
    expect(idsOf(listed).sort()).toEqual(idsOf(games))
  }
  const ids = idsOf(await app.listAll())
  for (const [place, gameId] of ids.entries())
    expect(await app.ask('adjacentGames', { gameId })).toEqual({
      newerId: ids[place - 1],
      olderId: ids[place + 1],
    })
})

test('games are found by players, winner, star and words, in any order and in an export', async () => {
  const { app, ids, games } = await openMonth()
  const [noted, starred] = [games[3], games[40]]
  await app.ask('markGame', {
    gameId: noted.id,
    note: 'Crème brûlée at Zoë’s, 100% "starred":true',
  })
  await app.ask('markGame', { gameId: starred.id, starred: true })
  const has =
    (...names) =>
    ({ seats }) =>
      names.every((name) => seats.includes(ids[name]))
  const [score] = games[9].scores
  for (const [filter, isWanted] of [
    [{ playerId: ids.Mia, rivalId: ids.Leo }, has('Mia', 'Leo')],
    [{ winnerId: ids.Dad }, (game) => winnerOf(game) === ids.Dad],
    [
      { playerId: ids.Mia, winnerId: ids.Leo },
      (game) => has('Mia')(game) && winnerOf(game) === ids.Leo,
    ],
    [{ starred: true }, (game) => game === starred],
    [{ text: ' MÍA  leo ' }, has('Mia', 'Leo')],
    [{ text: 'CREME zoes' }, (game) => game === noted],
    [{ text: '%' }, (game) => game === noted],
    [{ text: `mia ${score}` }, (game) => has('Mia')(game) && game.scores.includes(score)],
  ]) {
    const expected = idsOf(games.filter(isWanted))
    expect(expected).not.toEqual([])
    expect([filter, idsOf(await app.listAll({ ...filter, limit: 9 }))]).toEqual([filter, expected])
    expect((await app.ask('listGames', filter)).total).toBe(expected.length)
    expect(idsOf(await app.listAll({ ...filter, sort: 'closest' })).sort()).toEqual(
      expected.toSorted(),
    )
    const exported = JSON.parse(
      readFileSync(await app.save('exportFile', { filter, format: 'mudlark' }), 'utf8'),
    )
    expect(idsOf(exported.games)).toEqual(expected.toReversed())
  }
})

test('two players’ score counts the games that both played and one of them won', async () => {
  const { app, ids, games } = await openMonth()
  const { playerIds } = await app.ask('headToHead')
  expect(playerIds.toSorted()).toEqual([ids.Mia, ids.Dad].sort())
  expect((await app.ask('headToHead', { playerId: ids.Leo })).playerIds).toEqual([ids.Leo, ids.Mia])
  for (const from of [undefined, games[30].startedAt]) {
    const pair = [ids.Mia, ids.Dad]
    const winners = games
      .filter(
        ({ seats, startedAt }) => pair.every((id) => seats.includes(id)) && !(startedAt < from),
      )
      .map(winnerOf)
      .filter((id) => pair.includes(id))
    expect(
      await app.ask('headToHead', { playerId: ids.Mia, rivalId: ids.Dad, from }),
    ).toMatchObject({
      wins: pair.map((id) => winners.filter((winner) => winner === id).length),
      latestWinners: winners.slice(0, 10).reverse(),
    })
  }
  expect((await app.ask('standings'))[0].playerId).not.toBe(ids.Mia)
  expect(await (await openApp()).ask('headToHead')).toBeNull()
})

test('a gap is judged as tosses of a coin would be', () => {
  expect(chanceOfGap(0, 6)).toBeCloseTo(2 / 64, 12)
  expect(chanceOfGap(8, 2)).toBeCloseTo((2 * sum([1, 10, 45])) / 1024, 12)
  expect(chanceOfGap(41, 42)).toBeCloseTo(1, 9)
  expect(chanceOfGap(50_310, 49_690)).toBeCloseTo(0.05, 2)
})

test('the calendar marks the days on which a game began', async () => {
  const app = await openApp()
  const midnights = range(5, 1).map((day) => `2026-03-0${day}T00:00:00+02:00`)
  await app.importGames([
    randomGame(1, { startedAt: '2026-03-01T21:59:59Z' }),
    randomGame(2, { startedAt: '2026-03-02T22:00:00Z', kind: 'race' }),
  ])
  expect(await app.ask('daysPlayed', { midnights })).toEqual([true, false, true, false])
  expect(await app.ask('daysPlayed', { midnights, kind: 'race' })).toEqual([
    false,
    false,
    true,
    false,
  ])
})

test('a recap outlives a star, and never its game’s next move or its deletion', async () => {
  let meanwhile = async () => {}
  const app = await openApp(undefined, {
    async runJob(name, request, work = createWork()) {
      const result = await runJob(name, request, work)
      await meanwhile()
      return result
    },
  })
  const { inputs } = CASES[0]
  const gameId = await app.enter({
    seats: await app.addPlayers('Ann', 'Bob'),
    inputs: inputs.slice(0, 2),
  })
  const play = (at) => app.ask('play', { gameId, at, move: { type: 'enter', ...inputs[at] } })
  const moments = async () => (await app.listAll())[0].recap?.chances.length

  const { revision } = app.stores
  await app.ask('fillRecaps')
  expect([await moments(), app.stores.revision]).toEqual([3, revision])
  await app.ask('markGame', { gameId, starred: true, note: 'Kept' })
  expect(await moments()).toBe(3)
  await play(2)
  expect(await moments()).toBeUndefined()

  meanwhile = async () => {
    meanwhile = async () => {}
    await play(3)
  }
  await app.ask('fillRecaps')
  expect(await moments()).toBe(5)
  await app.ask('moveToBin', binned('game', gameId))
  expect(await app.listAll({ sort: 'highest' })).toEqual([])
})

test('a record’s best turn opens where that turn ended', async () => {
  const app = await openApp()
  const seats = await app.addPlayers('Ann', 'Bob')
  const gameId = await app.enter({ seats, inputs: CASES[0].inputs })
  const { frames } = await app.ask('openGame', { gameId })
  for (const [seat, playerId] of seats.entries()) {
    const { value, at } = (await app.ask('playerRecord', { playerId, kind: 'mud' })).bests.turn
    expect(frames[at].event).toMatchObject({ seat, turnScore: value, endsTurn: true })
  }
})
