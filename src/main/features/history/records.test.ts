import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { CLASSIC, isClassic } from '@shared/games'
import { range, rotate, sum } from '@shared/lists'
import { luckIn } from '@shared/model/records'
import { FACES } from '@shared/model/game'
import { openApp } from '../../testing/app'
import { SEED } from '../../testing/games'
import { randomGame } from '../../testing/randomGame'

const IDS = ['a', 'b', 'c', 'd', 'e', 'f']
// Short games, so that draws are common.
const HOUSE = {
  mud: { ...CLASSIC.mud, dice: 1, turns: 1 },
  race: { spaces: 10, finish: 'furthest' },
}
// The games whose records this test can work out for itself.
const KINDS = Object.keys(HOUSE)

const aGame = fc
  .tuple(fc.nat(), fc.constantFrom(...KINDS), fc.boolean(), fc.nat(5), fc.nat(1), fc.nat(3))
  .map(([seed, kind, classic, first, extra, style]) => {
    const game = randomGame(seed, {
      kind,
      rules: (classic ? CLASSIC : HOUSE)[kind],
      seats: rotate(IDS, first).slice(0, 2 + extra),
      dice: style === 1 ? 'app' : 'real',
    })
    return style === 3 ? { ...game, inputs: game.inputs.slice(0, -1) } : game
  })

/** Each seat of each game, oldest first, from nothing but the frames. */
async function seatsInHistory(app) {
  const seats = []
  for (const { id } of (await app.listAll()).reverse()) {
    const { game, frames } = await app.ask('openGame', { gameId: id })
    const { winners, scores } = frames.at(-1)
    game.seats.forEach((playerId, seat) => {
      const events = frames.flatMap(({ event }) => (event?.seat === seat ? [event] : []))
      const turns = events.filter((event) => event.endsTurn || 'to' in event)
      const isMud = game.kind === 'mud'
      seats.push({
        ...{ game, playerId, winners },
        winnerId: winners?.length === 1 ? game.seats[winners[0]] : null,
        drawn: winners?.length > 1 && winners.includes(seat),
        expected: frames[0].chances.win[seat],
        faces: game.inputs.flatMap(({ faces = [] }, at) =>
          frames[at].prompt.seat === seat ? faces : [],
        ),
        turn: isMud ? Math.max(...turns.map(({ turnScore }) => turnScore)) : null,
        total: isMud ? scores[seat] : scores[seat] >= game.rules.spaces ? turns.length : null,
      })
    })
  }
  return seats
}

const wins = (seats, id) => seats.filter((seat) => seat.winnerId === (id ?? seat.playerId)).length

function tally(seats) {
  const [played, won, drawn] = [seats.length, wins(seats), seats.filter((s) => s.drawn).length]
  const expectedWins = expect.closeTo(sum(seats.map(({ expected }) => expected)), 5)
  return { played, won, drawn, lost: played - won - drawn, expectedWins }
}

function best(seats, field, sign) {
  const [top] = seats
    .filter((seat) => isClassic(seat.game) && seat[field] !== null)
    .toSorted((a, b) => sign * (b[field] - a[field]))
  return top ? { value: top[field], gameId: top.game.id } : null
}

function record(seats, playerId, kind) {
  const runs = seats.map(({ winnerId }) => (winnerId === playerId ? 'w' : ' ')).join('')
  const rivals = IDS.filter((id) => id !== playerId).flatMap((rivalId) => {
    const shared = seats.filter(({ game }) => game.seats.includes(rivalId))
    const played = shared.length
    return played ? { rivalId, played, won: wins(shared), lost: wins(shared, rivalId) } : []
  })
  return {
    ...tally(seats),
    bests: { turn: best(seats, 'turn', 1), game: best(seats, 'total', kind === 'mud' ? 1 : -1) },
    longestRun: Math.max(...runs.split(' ').map(({ length }) => length)),
    rivals: rivals.toSorted((a, b) => b.played - a.played),
  }
}

async function expectFiguresToAgree(app) {
  const history = await seatsInHistory(app)
  const players = (await app.ask('listPlayers')).map(({ id }) => id).sort()
  const finished = (playerId, kind) =>
    history.filter(
      (seat) =>
        seat.winners && seat.playerId === playerId && seat.game.kind === (kind ?? seat.game.kind),
    )

  for (const kind of [undefined, ...KINDS]) {
    const standings = await app.ask('standings', { kind })
    const ranked = players.filter((id) => finished(id, kind).length > 0)
    expect(standings.toSorted((a, b) => a.playerId.localeCompare(b.playerId))).toEqual(
      ranked.map((playerId) => ({ playerId, ...tally(finished(playerId, kind)) })),
    )
    expect(standings).toEqual(standings.toSorted((a, b) => luckIn(b) - luckIn(a)))
  }
  for (const playerId of players) {
    for (const kind of KINDS) {
      const seats = finished(playerId, kind)
      const { timeline, ...figures } = await app.ask('playerRecord', { playerId, kind })
      delete figures.bests.turn?.at
      expect(figures).toEqual(record(seats, playerId, kind))
      expect(await app.ask('personalBests', { playerId, kind })).toEqual(figures.bests)
      expect(timeline.at(-1)?.played ?? 0).toBe(seats.length)
      for (const point of timeline) {
        const { played, won, expectedWins } = tally(seats.slice(0, point.played))
        const { startedAt } = seats[played - 1].game
        expect(point).toEqual({ played, won, expectedWins, startedAt })
      }
    }
  }
  for (const playerId of [undefined, ...players]) {
    const own = history.filter((seat) => seat.playerId === (playerId ?? seat.playerId))
    const { total } = await app.ask('listGames', { playerId })
    expect(total).toBe(new Set(own.map(({ game }) => game.id)).size)
    for (const [dice, { counts }] of Object.entries(await app.ask('checkDice', { playerId }))) {
      const thrown = own.flatMap(({ game, faces }) => (game.dice === dice ? faces : []))
      expect(counts).toEqual(FACES.map((face) => thrown.filter((f) => f === face).length))
    }
  }
}

test('every figure agrees with the history after any deletes, undos and merges', async () => {
  const methods = ['moveToBin', 'bringBack', 'undo', 'play', 'mergePlayers']
  const aChange = fc.tuple(fc.constantFrom(...methods), fc.nat(), fc.nat(5), fc.nat(5))
  const succeeded = new Set()
  const property = fc.asyncProperty(
    fc.uniqueArray(aGame, { minLength: 4, maxLength: 14, selector: ({ id }) => id }),
    fc.array(aChange, { minLength: 10, maxLength: 25 }),
    async (games, changes) => {
      const app = await openApp()
      await app.importGames(
        games,
        IDS.map((id) => ({ id, name: id })),
      )
      for (const [method, which, one, other] of changes) {
        const gameId = games[which % games.length].id
        const { at, prompt } = (await app.call('openGame', { gameId })).value?.frames.at(-1) ?? {}
        const move = { type: 'enter', faces: range(prompt?.dice ?? 0).fill(one + 1) }
        const items = [other % 2 ? { type: 'game', id: gameId } : { type: 'player', id: IDS[one] }]
        const request = { gameId, at, move, items, playerId: IDS[one], intoId: IDS[other] }
        if ((await app.call(method, request)).ok) succeeded.add(method)
      }
      await expectFiguresToAgree(app)
      expect(app.errors).toEqual([])
    },
  )
  await fc.assert(property, { seed: SEED, numRuns: 20, endOnFailure: true })
  expect(succeeded).toEqual(new Set(methods))
})

test('a long record is exact, though its chart is thinned', async () => {
  const app = await openApp()
  const startedAt = (seed) => new Date(Date.UTC(2026, 0, seed % 9)).toISOString()
  await app.importGames(
    range(251).map((seed) => randomGame(seed, { rules: HOUSE.mud, startedAt: startedAt(seed) })),
  )
  await expectFiguresToAgree(app)
  const { timeline } = await app.ask('playerRecord', { playerId: 'a', kind: 'mud' })
  expect(timeline.length).toBeLessThanOrEqual(100)
})
