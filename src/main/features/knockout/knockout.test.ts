import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { range } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { saveActivity } from '../../storage/activities'
import { copyOf, DAY, openApp, refusal, setClock } from '../../testing/app'

const GAME = { kind: 'mud', rules: { ...CLASSIC.mud, dice: 1, turns: 1 }, dice: 'real' }
const FIRST_WINS = [6, 2, 2]
const SECOND_WINS = [2, 6, 2]
const DRAWN = [2, 2]

const open = async (app, groupId?) => (await app.ask('openKnockout', { groupId })).knockout

/** Places 0 and 1 meet, and place 2 waits in the final. */
async function ofThree() {
  const app = await openApp()
  const entrants = await app.addPlayers('Ana', 'Ben', 'Cy')
  const knockout = await app.ask('startKnockout', { ...GAME, entrants })
  const knockoutId = knockout.id

  async function enter(gameId, faces) {
    const { game } = await app.ask('openGame', { gameId })
    for (const [index, face] of faces.entries()) {
      const at = game.inputs.length + index
      await app.ask('play', { gameId, at, move: { type: 'enter', faces: [face] } })
    }
    return gameId
  }
  return {
    ...{ app, knockout, knockoutId, enter },
    order: knockout.rounds[0][0].order,
    semi: async () => (await open(app)).rounds[0][0],
    play: async (faces = []) =>
      enter(await app.ask('playMatch', { knockoutId, between: [0, 1] }), faces),
    settle: (winner, loser) => app.call('settleMatch', { knockoutId, winner, loser }),
    undo: (index) => app.call('undoDecision', { knockoutId, index }),
  }
}

test('anyone may get the bye, and either may start', async () => {
  const { app, knockout } = await ofThree()
  const request = { ...GAME, entrants: knockout.entrants }
  const seen = new Set()
  // The chance that one of the six is still missing is under one in 10^15.
  for (let draws = 0; draws < 200 && seen.size < 6; draws++) {
    const { entrants, rounds } = await app.ask('startKnockout', request)
    seen.add(`${entrants[2]} ${rounds[0][0].order[0]}`)
  }
  expect(seen.size).toBe(6)
})

test('3 to 64 of one group may enter, and each group has its own', async () => {
  const { app, knockout } = await ofThree()
  const { id: groupId } = await app.ask('createGroup', { name: '4B' })
  const pupils = []
  for (const number of range(65))
    pupils.push((await app.ask('createPlayer', { name: `P${number}`, groupId })).id)
  const start = (entrants) => app.call('startKnockout', { ...GAME, groupId, entrants })

  expect(await start(pupils)).toEqual(refusal('bad-request', '3 to 64'))
  expect(await start(pupils.slice(0, 2))).toEqual(refusal('bad-request', '3 to 64'))
  expect(await start([pupils[0], pupils[1], pupils[0]])).toEqual(refusal('bad-request', 'once'))
  expect(await start(knockout.entrants)).toEqual(refusal('not-found'))
  expect((await start(pupils.slice(1))).value.rounds).toHaveLength(6)
  expect(await open(app)).toEqual(knockout)
})

test('no doubled request acts twice', async () => {
  const { app, play, settle, undo } = await ofThree()
  expect(await play()).toBe(await play())
  expect(await settle(0, 1)).toEqual(await settle(0, 1))
  expect(await undo(1)).toMatchObject({ ok: true })
  expect(await undo(1)).toEqual(refusal('stale'))
  expect(await app.listAll()).toHaveLength(1)
})

test('a slip can be put right until the winner plays on', async () => {
  const { knockout, settle, undo } = await ofThree()
  expect(await settle(0, 2)).toEqual(refusal('stale'))
  expect(await settle(0, 0)).toEqual(refusal('stale'))
  await settle(0, 1)
  await settle(1, 0)
  expect((await settle(1, 2)).value.champion).toBe(1)
  expect(await settle(0, 1)).toEqual(refusal('illegal-move', 'Undo'))
  await undo(2)
  await undo(1)
  expect((await undo(0)).value).toEqual(knockout)
})

test('a drawn game is replayed with the other starting, and both are in History', async () => {
  const { app, knockout, order, play, semi } = await ofThree()
  await play(DRAWN)
  expect(await semi()).toMatchObject({ winner: null, draws: 1, openGameId: null })
  await play(FIRST_WINS)
  expect((await semi()).winner).toBe(order[1])
  const seats = order.map((place) => knockout.entrants[place])
  expect(await app.listAll()).toMatchObject([{ seats: seats.toReversed() }, { ...GAME, seats }])
})

test('a result on paper overrules an open game, until it is undone', async () => {
  const { order, play, enter, settle, semi, undo } = await ofThree()
  const gameId = await play()
  await settle(order[1], order[0])
  await enter(gameId, FIRST_WINS)
  expect((await semi()).winner).toBe(order[1])
  await undo(1)
  expect((await semi()).winner).toBe(order[0])
})

test('undoing a game’s last throw opens its match again', async () => {
  const { app, order, play, enter, settle } = await ofThree()
  const gameId = await play(SECOND_WINS)
  await settle(order[1], 2)
  await app.ask('undo', { gameId, at: 3 })
  expect(await open(app)).toMatchObject({ champion: null, latest: { index: 0 } })
  await enter(gameId, [5])
  expect((await open(app)).champion).toBe(order[1])
})

test('a deleted game keeps its result, and an unfinished one frees its match', async () => {
  const { app, order, play, semi } = await ofThree()
  const abandoned = await play([6])
  await app.ask('moveToBin', binned('game', abandoned))
  expect(await open(app)).toMatchObject({ latest: null })
  await app.ask('moveToBin', binned('game', await play(SECOND_WINS)))
  expect((await semi()).winner).toBe(order[1])
  await app.ask('bringBack', binned('game', abandoned))
  expect((await semi()).winner).toBe(order[1])
})

test('a merged player plays on, and a deleted one can only be settled', async () => {
  const { app, knockout, knockoutId, play, settle } = await ofThree()
  const [intoId] = await app.addPlayers('Di')
  await app.ask('mergePlayers', { playerId: knockout.entrants[0], intoId })
  expect((await app.ask('openGame', { gameId: await play() })).game.seats).toContain(intoId)
  await settle(0, 1)

  const final = () => app.call('playMatch', { knockoutId, between: [0, 2] })
  await app.ask('mergePlayers', { playerId: knockout.entrants[2], intoId })
  expect(await final()).toEqual(refusal('not-found', 'Tap the name'))
  await app.ask('moveToBin', binned('player', intoId))
  expect(await final()).toEqual(refusal('not-found', 'Tap the name'))
  expect((await settle(0, 2)).value.champion).toBe(0)
})

test('it is whole after a crash, and on another machine', async () => {
  const { app, order, play, settle } = await ofThree()
  const gameId = await play(FIRST_WINS)
  const midway = await app.save('exportFile', {})
  await settle(2, order[0])
  expect(await open(await openApp(copyOf(app.folder)))).toEqual(await open(app))

  const other = await openApp()
  await other.ask('importDropped', { path: await app.save('exportFile', {}) })
  await other.ask('importDropped', { path: midway })
  expect(await open(other)).toEqual(await open(app))
  expect((await other.ask('openGame', { gameId })).knockoutId).toBe((await open(app)).id)
})

test('one that cannot be read is told of, and outlasts a new one', async () => {
  const { app, knockout } = await ofThree()
  const [activity] = app.activities()
  const newer = { ...activity, body: { ...activity.body, kind: 'ludo' } }
  app.stores.writeGames((db) => saveActivity(db, newer))
  expect(await app.ask('openKnockout')).toEqual({ knockout: null, unreadableIds: [newer.id] })
  await app.ask('startKnockout', { ...GAME, entrants: knockout.entrants })
  expect(await app.ask('openKnockout')).toMatchObject({ unreadableIds: [newer.id] })
  await app.save('exportFile')
  expect(await app.ask('exportFile')).toMatchObject({
    players: 3,
    knockouts: 1,
    activitiesLeftOut: 1,
  })
  expect(app.activities()).toContainEqual(newer)
})

test('a class keeps every knockout, in the order of their changes whatever the clock says', async () => {
  const { app, knockout, order, settle } = await ofThree()
  const start = async (on) =>
    (await on.ask('startKnockout', { ...GAME, entrants: knockout.entrants })).id
  const listed = () => app.ask('listKnockouts', { groupId: 'first' })
  const now = Date.now()
  await settle(...order)
  setClock(now + 3650 * DAY)
  await settle(2, order[0])
  setClock(now)
  const second = await start(app)
  expect(await listed()).toMatchObject([
    { id: second, savedAt: new Date(now).toISOString(), entrants: 3, championId: null },
    { id: knockout.id, championId: knockout.entrants[2] },
  ])

  const other = await openApp()
  await other.ask('importDropped', { path: await app.save('exportFile') })
  setClock(now + DAY)
  const third = await start(other)
  await app.ask('importDropped', { path: await other.save('exportFile') })
  expect((await listed()).map(({ id }) => id)).toEqual([second, knockout.id, third])
  expect((await app.ask('openKnockout', { knockoutId: third })).knockout.id).toBe(third)
})

test('it comes back from the bin whole, though its game and its champion went too', async () => {
  const { app, knockout, order, play, settle } = await ofThree()
  const gameId = await play(FIRST_WINS)
  const before = (await settle(order[0], 2)).value
  const [it, champion] = [
    binned('activity', knockout.id),
    binned('player', knockout.entrants[order[0]]),
  ]
  for (const items of [it, binned('game', gameId), champion]) await app.ask('moveToBin', items)
  expect(await open(app)).toBeNull()
  for (const items of [it, champion]) await app.ask('bringBack', items)
  expect(await open(app)).toEqual(before)
})

test('a deleted game does not set it at odds with a copy that has gone further', async () => {
  const { app, knockoutId, order, play } = await ofThree()
  const gameId = await play(FIRST_WINS)
  const other = await openApp()
  await other.ask('importDropped', { path: await app.save('exportFile') })
  await other.ask('settleMatch', { knockoutId, winner: 2, loser: order[0] })
  await app.ask('moveToBin', binned('game', gameId))
  await app.ask('importDropped', { path: await other.save('exportFile') })
  await app.ask('moveToBin', binned('game', gameId))
  expect((await open(app)).champion).toBe(2)
})
