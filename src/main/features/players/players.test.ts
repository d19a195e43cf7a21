import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { binned } from '@shared/testing/binned'
import { openApp, refusal } from '../../testing/app'
import { CASES } from '../../testing/games'
import { randomGame } from '../../testing/randomGame'

const FAMILY = '👨‍👩‍👧‍👦'

test('a name is 1 to 24 characters as people count them, trimmed, in any script', async () => {
  const app = await openApp()
  const names = ['A', 'x'.repeat(24), FAMILY.repeat(24), 'e\u0301'.repeat(24), '李明', 'مريم']
  names.push('a.b', '__proto__', 'Lee, "Jo"')
  for (const name of names) await app.ask('createPlayer', { name: ` \t${name}\u3000` })
  await app.close()
  const players = await (await openApp(app.folder)).ask('listPlayers')
  expect(players.map(({ name }) => name)).toEqual(names)
  expect(new Set(players.map(({ token }) => token)).size).toBe(names.length)
})

test.each([
  ['', 'Type a name'],
  [' \u200b ', 'Type a name'],
  ['x'.repeat(25), 'at most 24'],
  [FAMILY.repeat(25), 'at most 24'],
  ['a\nb', 'one line'],
  ['a\0b', 'one line'],
  ['\ud800', 'one line'],
  [7, '"name" must be text'],
  [undefined, '"name" is missing'],
])('the name %j is refused', async (name, words) => {
  const app = await openApp()
  expect(await app.call('createPlayer', { name })).toEqual(refusal('bad-request', words))
  expect(await app.ask('listPlayers')).toEqual([])
})

test('names are unique ignoring case, in any script', async () => {
  const app = await openApp()
  const [other] = await app.addPlayers('Other')
  const pairs = { Zoë: 'ZOE\u0308', Straße: 'STRASSE', Οδός: 'ΟΔΌΣ', Юля: 'юЛЯ', Ann: ' ann ' }
  for (const [name, same] of Object.entries(pairs)) {
    await app.addPlayers(name)
    const taken = refusal('name-taken', name)
    expect(await app.call('createPlayer', { name: same })).toEqual(taken)
    expect(await app.call('updatePlayer', { playerId: other, name: same })).toEqual(taken)
  }
  expect((await app.ask('updatePlayer', { playerId: other, name: 'OTHER' })).name).toBe('OTHER')
})

test('a rename shows in old games, and a deleted player leaves them whole', async () => {
  const app = await openApp()
  const seats = await app.addPlayers('Olivia', 'Ned')
  const gameId = await app.enter({ ...CASES[0], seats })
  await app.ask('updatePlayer', { playerId: seats[0], name: 'Liv' })
  await app.ask('moveToBin', binned('player', seats[1]))
  expect(await app.ask('transcript', { gameId })).toBe(
    CASES[0].transcript.replaceAll('Olivia', 'Liv').replaceAll('Ned', 'Former player'),
  )
  expect(await app.ask('standings')).toMatchObject([{ playerId: seats[0], won: 1 }])
})

test('two deleted players in one game are told apart in transcripts and spreadsheets', async () => {
  const app = await openApp()
  const seats = await app.addPlayers('Olivia', 'Ned')
  const gameId = await app.enter({ ...CASES[0], seats })
  await app.ask('moveToBin', binned('player', ...seats))
  expect(await app.ask('transcript', { gameId })).toBe(
    CASES[0].transcript
      .replaceAll('Olivia', 'Former player A')
      .replaceAll('Ned', 'Former player B'),
  )
  for (const format of ['csvGames', 'csvThrows']) {
    const text = readFileSync(await app.save('exportFile', { format }), 'utf8')
    expect(text).toMatch(/,1,Former player A,.*,2,Former player B,/s)
  }
})

test('an update changes only what it names', async () => {
  const app = await openApp()
  const player = await app.ask('createPlayer', { name: 'Robo', computer: true })
  expect(player.token).toBe('robot')
  const changes = { playerId: player.id, addsUp: true, name: undefined }
  expect(await app.ask('updatePlayer', changes)).toEqual({ ...player, addsUp: true })
})

test('a merge moves every game, unless the two shared one', async () => {
  const app = await openApp()
  await app.importGames([randomGame(1), randomGame(2, { seats: ['b', 'c'] })])
  const before = await app.contents()
  const merge = (playerId, intoId) => app.call('mergePlayers', { playerId, intoId })
  expect(await merge('a', 'b')).toEqual(refusal('shared-game', 'played a game against each other'))
  expect(await merge('a', 'a')).toEqual(refusal('bad-request'))
  expect(await app.contents()).toEqual(before)

  expect((await merge('c', 'a')).value).toMatchObject({ id: 'a', mergedIds: ['c'] })
  const { players, games } = await app.contents()
  expect(players.map(({ id }) => id)).toEqual(['a', 'b'])
  expect(games.map(({ seats }) => seats.join(''))).toEqual(['ba', 'ab'])
})

test('a refused merge names the latest game that the two shared', async () => {
  const app = await openApp()
  const race = { kind: 'race', startedAt: '2026-03-04T12:30:00' }
  await app.importGames([randomGame(1), randomGame(2, race), randomGame(3)])
  const { message } = await app.call('mergePlayers', { playerId: 'a', intoId: 'b' })
  expect(message).toMatch(
    /3 games against each other. The latest was Chance Race on 4 March 2026.*12:30/,
  )
})

test('a computer can be switched to a person and back, and its token follows', async () => {
  const app = await openApp()
  const { id: playerId } = await app.ask('createPlayer', { name: 'Noah', computer: true })
  const update = (changes) => app.ask('updatePlayer', { playerId, ...changes })
  expect(await update({ computer: false })).toMatchObject({ computer: false, token: 'pig' })
  expect(await update({ computer: false, token: 'owl' })).toMatchObject({ token: 'owl' })
  expect(await update({ computer: true })).toMatchObject({ computer: true, token: 'robot' })
})

test('a game makes its newcomers’ profiles, and a refused one makes none', async () => {
  const app = await openApp()
  const [ann] = await app.addPlayers('Ann')
  const start = (...seats) => app.call('startGame', { ...CASES[0], dice: 'app', seats })
  const joe = { name: ' Joe ', token: 'owl' }
  expect(await start(joe, { name: 'x'.repeat(25) })).toEqual(
    refusal('bad-request', 'Player 2: A name'),
  )
  expect(await start(joe, ann, { name: 'JOE' })).toEqual(refusal('name-taken', 'Player 3'))
  expect(await start(joe, 'nobody')).toEqual(refusal('not-found'))
  expect(await app.ask('listPlayers')).toHaveLength(1)

  const { game } = (await start(joe, ann)).value
  expect(await app.ask('listPlayers')).toMatchObject([
    { id: ann },
    { id: game.seats[0], name: 'Joe', token: 'owl' },
  ])
})

test('merges asked for together all happen', async () => {
  const app = await openApp()
  await app.importGames([randomGame(1), randomGame(2, { seats: ['c', 'd'] })])
  const merges = [
    ['c', 'a'],
    ['d', 'b'],
  ]
  await Promise.all(
    merges.map(([playerId, intoId]) => app.ask('mergePlayers', { playerId, intoId })),
  )
  expect((await app.listAll()).map(({ seats }) => seats.join(''))).toEqual(['ab', 'ab'])
})
