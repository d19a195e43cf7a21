import { describe, expect, test } from 'vitest'
import { CLASSIC, GAMES, KINDS } from '@shared/games'
import { openApp, refusal } from '../../testing/app'
import { CASES } from '../../testing/games'

const ROLL = { type: 'roll' }
const ODD = { type: 'guess', guess: 'odd' }
const enter = (...faces) => ({ type: 'enter', faces })

async function table(kind, dice) {
  const app = await openApp()
  const seats = await app.addPlayers('One', 'Two')
  const { game } = await app.ask('startGame', { kind, rules: CLASSIC[kind], seats, dice })
  const play = (at, move) => app.call('play', { gameId: game.id, at, move })
  return { app, seats, gameId: game.id, play }
}

test.each(CASES)('$title, through the bridge', async (example) => {
  const app = await openApp()
  const gameId = await app.enter({ ...example, seats: await app.addPlayers(...example.names) })
  const { frames } = await app.ask('openGame', { gameId })
  const result = { scores: example.scores, winners: example.winners }
  expect(frames.at(-1)).toMatchObject(result)
  expect(await app.listAll()).toMatchObject([{ id: gameId, ...result }])
  expect(await app.ask('transcript', { gameId })).toBe(example.transcript)
  const near = (chance) => expect.closeTo(chance, 9)
  expect(frames.map(({ chances }) => chances)).toEqual(
    example.chances.map(({ win, draw }) => ({ win: win.map(near), draw: near(draw) })),
  )
})

test.each(KINDS)("%s plays to its end with the app's dice, and reopens the same", async (kind) => {
  const { app, gameId, play } = await table(kind, 'app')
  const { frames } = await app.ask('openGame', { gameId })
  expect(await app.call('luck', { gameId })).toEqual(refusal('bad-request', 'not over'))
  const call = { type: 'guess', guess: GAMES[kind].guesses[0] }
  for (let last; (last = frames.at(-1)).prompt;) {
    frames.push((await play(last.at, last.prompt.type === 'guess' ? call : ROLL)).value)
  }
  expect(await play(frames.length - 1, ROLL)).toEqual(refusal('illegal-move', 'already over'))
  expect((await app.ask('luck', { gameId })).betterThan).toHaveLength(2)
  await app.close()
  expect((await (await openApp(app.folder)).ask('openGame', { gameId })).frames).toEqual(frames)
})

describe('a refused move changes nothing', () => {
  test.each([
    ['mud', 'app', 1, ROLL, 'stale'],
    ['mud', 'app', -1, ROLL, 'stale'],
    ['mud', 'app', 0.5, ROLL, 'bad-request'],
    ['mud', 'app', 0, enter(6, 6, 6, 6, 6), 'illegal-move'],
    ['mud', 'app', 0, ODD, 'illegal-move'],
    ['mud', 'real', 0, ROLL, 'illegal-move'],
    ['mud', 'real', 0, enter(1, 2, 3, 4), 'illegal-move'],
    ['mud', 'real', 0, enter(1, 2, 3, 4, 7), 'bad-request'],
    ['race', 'real', 0, enter(), 'illegal-move'],
    ['race', 'real', 0, ODD, 'illegal-move'],
  ])('%s with %s dice, at %d: %j', async (kind, dice, at, move, code) => {
    const { app, play } = await table(kind, dice)
    const before = await app.contents()
    expect(await play(at, move)).toEqual(refusal(code))
    expect(await app.contents()).toEqual(before)
  })

  test('a doubled click rolls once', async () => {
    const { app, play } = await table('mud', 'app')
    const replies = await Promise.all([play(0, ROLL), play(0, ROLL)])
    expect(replies).toMatchObject([{ ok: true }, refusal('stale')])
    expect((await app.contents()).games[0].inputs).toHaveLength(1)
  })

  test('a save that fails part-way', async () => {
    const { app, play } = await table('mud', 'app')
    const before = await app.contents()
    app.stores.games.exec(
      "CREATE TEMP TRIGGER fail AFTER INSERT ON seats BEGIN SELECT raise(FAIL, 'no'); END",
    )
    expect((await play(0, ROLL)).ok).toBe(false)
    expect(await app.contents()).toEqual(before)
    app.stores.games.exec('DROP TRIGGER fail')
    expect((await play(0, ROLL)).ok).toBe(true)
  })
})

test('a game needs two to six different players who exist, and rules in range', async () => {
  const { app, seats } = await table('mud', 'app')
  const start = (fields) =>
    app.call('startGame', { kind: 'mud', rules: CLASSIC.mud, dice: 'app', seats, ...fields })
  expect(await start({ seats: [seats[0]] })).toEqual(refusal('bad-request', '2 to 6'))
  expect(await start({ seats: [seats[0], seats[0]] })).toEqual(
    refusal('bad-request', 'in a game twice'),
  )
  expect(await start({ seats: [seats[0], 'nobody'] })).toEqual(refusal('not-found'))
  expect(await start({ rules: CLASSIC.race })).toEqual(refusal('bad-request', '"spaces"'))
  expect(await start({ starter: 2 })).toEqual(refusal('bad-request', 'not in the game'))
  expect(await app.listAll()).toHaveLength(1)
  expect((await start({ starter: 1 })).value.game.seats).toEqual(seats.toReversed())

  const starters = new Set()
  for (let game = 0; game < 40; game++) {
    starters.add((await start({ randomStarter: true })).value.game.seats[0])
  }
  expect(starters).toEqual(new Set(seats))
})

test('only real dice can be undone, one input at a time', async () => {
  const own = await table('race', 'app')
  await own.play(0, ROLL)
  expect(await own.app.call('undo', { gameId: own.gameId, at: 1 })).toEqual(refusal('illegal-move'))

  const { app, gameId, play } = await table('race', 'real')
  expect(await app.call('undo', { gameId, at: 0 })).toEqual(refusal('illegal-move'))
  const chance = await play(0, enter(3))
  await play(1, ODD)
  expect(await app.call('undo', { gameId, at: 2 })).toEqual(chance)
  expect(await app.call('undo', { gameId, at: 2 })).toEqual(refusal('stale'))
  expect((await app.contents()).games[0].inputs).toEqual([{ faces: [3] }])
})

test('a sum stays open until it is closed, or the game moves on or back', async () => {
  const { app, gameId, play } = await table('race', 'real')
  const ask = (at) => app.ask('play', { gameId, at, move: enter(1), opensSum: true })
  const isOpen = async () => (await app.ask('openGame', { gameId })).hasOpenSum ?? false
  for (const [at, close] of [
    [0, () => app.ask('undo', { gameId, at: 1 })],
    [0, () => app.ask('closeSum', { gameId })],
    [1, () => play(2, enter(1))],
  ]) {
    await ask(at)
    expect(await isOpen()).toBe(true)
    await close()
    expect(await isOpen()).toBe(false)
  }
})

test.each([
  [{ target: 100 }, 'either "turns" or "target", and not both'],
  [{ turns: undefined }, 'either "turns" or "target"'],
  [{ turns: undefined, target: 19 }, 'from 20 to 500'],
  [{ turns: undefined, target: 501 }, 'from 20 to 500'],
])('Mud is refused with %o', async (length, words) => {
  const app = await openApp()
  const request = { kind: 'mud', dice: 'app', seats: [{ name: 'Olivia' }, { name: 'Ned' }] }
  expect(await app.call('startGame', { ...request, rules: { ...CLASSIC.mud, ...length } })).toEqual(
    refusal('bad-request', words),
  )
})
