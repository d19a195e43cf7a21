import { truncateSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { range } from '@shared/lists'
import { hatUnlockedBy, STICKERS } from '@shared/model/stickers'
import { binned } from '@shared/testing/binned'
import { promptOf, replay } from '../../engine/replay'
import { stickersIn } from '../../engine/summary'
import { storePath } from '../../storage/layout'
import { copyOf, openApp, refusal } from '../../testing/app'
import { SEED } from '../../testing/games'
import { randomGame } from '../../testing/randomGame'

const CLEAN = { faces: [1, 3, 4, 6, 6] }
const STUCK = { faces: [2, 2, 5, 5, 5] }
const QUICK = { dice: 5, stuckFaces: [2, 5], turns: 1, scoring: 'classic' }

/** Every book and hat must be what a replay of the whole history gives. */
async function expectConsistent(app) {
  const { players, games } = await app.contents()
  const earnings = games.toReversed().flatMap((game) =>
    stickersIn(replay(game)).map(({ seat, id, at }) => ({
      playerId: game.seats[seat],
      isFinished: !promptOf(replay(game)),
      earned: { id, gameId: game.id, at },
    })),
  )
  for (const { id: playerId, hat } of players) {
    const book = STICKERS.flatMap((id) => {
      const own = earnings.filter((row) => row.playerId === playerId && row.earned.id === id)
      const first = own.find(({ isFinished }) => isFinished) ?? own[0]
      return first ? { ...first.earned, times: own.length } : []
    })
    const ids = book.map(({ id }) => id)
    expect(await app.ask('stickerBook', { playerId })).toEqual(book)
    expect(await app.ask('listStickers', { playerIds: [playerId] })).toEqual({ [playerId]: ids })
    if (hat) expect(ids.map(hatUnlockedBy)).toContain(hat)
  }
}

const pick = (list, n) => list[n % list.length]
const anyGameOf = async (app, n) => pick((await app.contents()).games, n)

/** Each may be refused, which must leave the books as sound as success does. */
const CHANGES = {
  async import(app, n) {
    const seats = [pick(['a', 'b'], n), pick(['c', 'd'], n >> 1)]
    const game = randomGame(n % 12, { kind: pick(['mud', 'race'], n), seats, dice: 'real' })
    const players = seats.map((id) => ({ id, name: id, hat: 'party' }))
    await app.importGames([{ ...game, inputs: game.inputs.slice(0, n % 70) }], players)
  },
  async play(app, n) {
    const game = await anyGameOf(app, n)
    const move = { type: 'enter', faces: game?.kind === 'race' ? [4] : CLEAN.faces }
    await app.call('play', { gameId: game?.id, at: game?.inputs.length, move })
  },
  async undo(app, n) {
    const game = await anyGameOf(app, n)
    for (const back of range(game ? 8 : 0))
      await app.call('undo', { gameId: game.id, at: game.inputs.length - back })
  },
  delete: async (app, n) => app.call('moveToBin', binned('game', (await anyGameOf(app, n))?.id)),
  undelete: async (app, n) =>
    app.call('bringBack', binned('game', pick((await app.listBin()).games, n)?.id)),
  merge: (app, n) =>
    app.call('mergePlayers', { playerId: pick(['b', 'd'], n), intoId: pick(['a', 'c'], n) }),
  backUp: (app) => app.backUpIfDue(),
  restore: async (app, n) =>
    app.call('restoreBackup', { backupId: pick(await app.ask('listBackups'), n)?.id }),
  async recover(app, n) {
    const folder = copyOf(app.folder)
    truncateSync(storePath(folder, 'games'), 4096 * (n % 12))
    await expectConsistent(await openApp(folder))
  },
}

test('books and hats follow any run of changes', { timeout: 120_000 }, async () => {
  const change = fc.tuple(fc.constantFrom('import', ...Object.keys(CHANGES)), fc.noBias(fc.nat()))
  const runs = fc.array(change, { minLength: 16, maxLength: 16 })
  const property = fc.asyncProperty(runs, async (changes) => {
    const app = await openApp()
    for (const n of range(4, 60)) await CHANGES.import(app, n)
    for (const [name, n] of changes) {
      await CHANGES[name](app, n)
      await expectConsistent(app)
    }
    expect(app.errors).toEqual([])
  })
  await fc.assert(property, { seed: SEED, numRuns: 8, endOnFailure: true })
})

test('games from before there were stickers count', async () => {
  const app = await openApp(copyOf('fixtures/data-v1'))
  await expectConsistent(app)
  const playerIds = (await app.ask('listPlayers')).map(({ id }) => id)
  expect(Object.values(await app.ask('listStickers', { playerIds })).flat()).not.toEqual([])
})

test('a hat is worn only while its sticker is earned, and the window is told', async () => {
  const app = await openApp()
  const seats = await app.addPlayers('Mia', 'Dad')
  const wear = (hat) => app.call('updatePlayer', { playerId: seats[0], hat })
  async function hatAfter(method, request) {
    app.events.length = 0
    await app.ask(method, request)
    expect(app.events).toContainEqual({ type: 'changed', what: 'profiles' })
    return (await app.ask('listPlayers'))[0].hat
  }
  expect(await wear('party')).toEqual(refusal('bad-request', 'not earned'))
  const gameId = await app.enter({ seats, inputs: [CLEAN] })
  expect(await wear('pirate')).toEqual(refusal('bad-request'))
  expect(await wear('party')).toMatchObject({ value: { hat: 'party' } })

  expect(await hatAfter('moveToBin', binned('game', gameId))).toBe(null)
  expect(await app.ask('updatePlayer', { playerId: seats[0], name: 'M' })).toMatchObject({
    hat: null,
  })
  expect(await hatAfter('bringBack', binned('game', gameId))).toBe('party')
  expect(await hatAfter('undo', { gameId, at: 1 })).toBe(null)
})

test('an ending has first stickers, and the day’s score between exactly its players', async () => {
  vi.setSystemTime(new Date(2026, 5, 2, 12))
  onTestFinished(() => vi.useRealTimers())
  const app = await openApp()
  const game = (id, seats, [day, hour], inputs) => ({
    ...{ id, seats, inputs, kind: 'mud', rules: QUICK, dice: 'real' },
    startedAt: new Date(2026, 5, day, hour).toISOString(),
  })
  const firstWins = [CLEAN, STUCK, STUCK]
  const race = { kind: 'race', rules: { spaces: 10, finish: 'first' } }
  const steps = [5, 1, 5, 1].map((face) => ({ faces: [face] }))
  await app.importGames([
    game('yesterday', ['a', 'b'], [1, 23], firstWins),
    game('midnight', ['a', 'b'], [2, 0], firstWins),
    game('drawn', ['b', 'a'], [2, 1], [STUCK, STUCK]),
    game('unfinished', ['a', 'b'], [2, 2], [CLEAN]),
    game('three', ['a', 'b', 'c'], [2, 3], [...firstWins, STUCK]),
    game('other', ['b', 'c'], [2, 4], [STUCK, STUCK]),
    { ...game('race', ['a', 'b'], [2, 5], steps), ...race },
    game('this', ['b', 'a'], [2, 6], firstWins),
  ])
  expect(await app.ask('ending', { gameId: 'this' })).toMatchObject({
    newStickers: [['fiveClean'], []],
    today: { wins: [1, 2], draws: 1 },
  })
  // A game from yesterday that is finished today joins today's score, and its sticker is old news.
  await app.importGames([game('resumed', ['b', 'a'], [1, 9], firstWins)])
  expect(await app.ask('ending', { gameId: 'resumed' })).toMatchObject({
    newStickers: [[], []],
    today: { wins: [2, 2], draws: 1 },
  })
  expect(await app.call('ending', { gameId: 'unfinished' })).toEqual(
    refusal('bad-request', 'not over'),
  )
})

test('a sticker turns silver in its tenth finished game and gold in its fiftieth, and only those endings say so', async () => {
  const app = await openApp()
  const games = range(52).map((seed) => ({
    ...randomGame(seed),
    rules: QUICK,
    inputs: [STUCK, STUCK],
  }))
  await app.importGames([{ ...randomGame(99), rules: QUICK, inputs: [STUCK] }])
  const turned = []
  for (const [place, { id: gameId }] of games.entries()) {
    await app.importGames([games[place]])
    const [own] = (await app.ask('ending', { gameId })).newMedals
    turned.push(...own.filter(({ id }) => id === 'mudBath').map(({ medal }) => [place + 1, medal]))
  }
  expect(turned).toEqual([
    [10, 'silver'],
    [50, 'gold'],
  ])
})
