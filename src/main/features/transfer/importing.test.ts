import { truncateSync, writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { range } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { MAX_FILE_BYTES } from '../../files/text'
import { appWithGames, fileOf, openApp, refusal, tempFile, tempFolder } from '../../testing/app'
import { example, SEED } from '../../testing/games'
import { mangled, spliced } from '../../testing/mangle'
import { randomGame } from '../../testing/randomGame'

const CLASSIC_FILE = example('classic.mudlark')
const TEXT = CLASSIC_FILE.replace('"Olivia"', '"Zoë 李明"')
const NOTHING = { players: [], games: [] }

function edited(change) {
  const file = JSON.parse(TEXT)
  change(file)
  return JSON.stringify(file)
}

test('the example imports, by every way in, and only once', async () => {
  const app = await openApp()
  expect([await app.ask('importFile'), await app.ask('importOpened')]).toEqual([null, null])
  app.desktop.answer = tempFile(CLASSIC_FILE)
  expect(await app.ask('importFile')).toMatchObject({ added: 2, skipped: 0, playersAdded: 4 })
  expect((await app.listAll()).map(({ scores }) => scores.join())).toEqual(['21,15', '78,24'])
  const before = await app.contents()
  app.desktop.openedFiles.push(app.desktop.answer)
  expect(await app.ask('importOpened')).toMatchObject({ added: 0, skipped: 2, playersAdded: 0 })
  expect(await app.contents()).toEqual(before)
})

test.each([
  ['a byte-order mark', `\uFEFF${TEXT}`],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['U+FFFD in a name', TEXT.replace('"Sue"', '"Su\uFFFD"')],
  ['indents and CRLF', JSON.stringify(JSON.parse(TEXT), null, '\t').replaceAll('\n', '\r\n')],
  ['padding', `\n ${TEXT}\r\n\x1a\0\0`],
  ['two byte-order marks', `\uFEFF\uFEFF${TEXT}`],
  ['unknown fields', TEXT.replaceAll(/\{(?="(format|id|faces)")/g, '{"note": [{}], ')],
  ['times in another form', TEXT.replaceAll('T16:05:00Z', ' 17:05:00+0100')],
  ['an unknown token', edited((file) => (file.players[0].token = 'dragon'))],
  ['an upper-case ending', TEXT, 'GAMES.MUDLARK'],
  ['any script in its name', TEXT, 'Игры 游戏 🎲 #1%.json'],
])('a file with %s imports', async (_, contents, name = 'games.mudlark') => {
  const app = await openApp()
  expect((await app.tryImport(contents, name)).value).toMatchObject({ added: 2, fileName: name })
  const { players, games } = await app.contents()
  expect(players[0].name).toBe('Zoë 李明')
  expect(new Date(games[0].startedAt)).toEqual(new Date('2026-12-24T16:05:00Z'))
})

describe('a refusal names the cause and the place, and nothing is imported', () => {
  const mud = (change) => edited((file) => change(file.games[0]))
  const race = (change) => edited((file) => change(file.games[1]))

  test.each([
    ['is empty', ''],
    ['is empty', Buffer.alloc(99)],
    ['not UTF-8 text', gzipSync(TEXT)],
    ['not UTF-8 text', Buffer.from(CLASSIC_FILE, 'utf16le')],
    ['not a Mudlark file', 'game_id,started'],
    ['not a Mudlark file', '[]'],
    ['cut off', TEXT.slice(0, 500)],
    ['cut off', TEXT.slice(0, 5)],
    ['not valid JSON at line 2, column 1', TEXT.replace('"version"', '\nversion')],
    ['not valid JSON at line 2, column 1', TEXT.replace('"real"', "\n'real'")],
    ['not valid JSON at line 2, column 1', TEXT.replace('"Sue"}]', '"Sue"},\n]')],
    ['not valid JSON at line 2', `${TEXT.trim()}\n${TEXT}`],
    ['not UTF-8 text', Buffer.from(CLASSIC_FILE.replace('Olivia', 'Zoë'), 'latin1')],
    ['not valid JSON at line 1, column 6', '{"a":a}'],
    ['column 8: a name in double quotes was expected', '{"a":1,}'],
    ['column 2: comments are not allowed', '{/* mine */}'],
    ['"games" is missing', edited((file) => delete file.games)],
    ['player 2: Type a name', edited((file) => (file.players[1].name = ' '))],
    ['player 2: Zoë 李明 has the same "id"', edited((file) => (file.players[1].id = 'olivia'))],
    [
      'game 1, roll 2: 4 dice were given, but 3 were free',
      mud((game) => game.inputs[1].faces.push(1)),
    ],
    [
      'game 1: "rules" must have either "turns" or "target"',
      mud((game) => delete game.rules.turns),
    ],
    ['game 1: "rules" has "doubles", a rule', mud((game) => (game.rules.doubles = true))],
    ['game 2: "rules" has "laps", a rule', race((game) => (game.rules = { laps: 2 }))],
    ['game 2, roll 3: A die shows 1 to 6, not 7', race((game) => (game.inputs[2].faces = [7]))],
    ['game 2, roll 5: it was time to guess odd or even', race((game) => game.inputs.splice(4, 1))],
    ['game 2, roll 15: the game was already', race((game) => game.inputs.push({ faces: [1] }))],
    ['game 2, seat 2: no player', race((game) => (game.seats[1] = 'nobody'))],
    ['game 2: "kind" must be "mud" or "race"', race((game) => (game.kind = 'chess'))],
    ['game 2: "startedAt" must be a date', race((game) => (game.startedAt = '2026-02-30T10:00Z'))],
    ['newer format, version 3', edited((file) => (file.version = 3)), 'newer-data'],
    ['nested more than 32', `{"a":${'['.repeat(1e6)}`, 'too-large'],
    ['limit is 10,000', race((game) => (game.inputs = Array(10_001).fill(0))), 'too-large'],
    ['limit is 5,000', edited((file) => (file.players = Array(5_001).fill(0))), 'too-large'],
  ])('%s (%#)', async (words, contents, code = 'bad-file') => {
    const app = await openApp()
    expect(await app.tryImport(contents)).toEqual(refusal(code, words))
    expect(await app.contents()).toEqual(NOTHING)
  })

  test('what is too large, or no file at all', async () => {
    const app = await openApp()
    const path = tempFile('')
    truncateSync(path, MAX_FILE_BYTES + 1)
    expect(await app.call('importDropped', { path })).toEqual(refusal('too-large', '200 MB'))
    for (const other of [tempFolder(), `${path}.gone`, `${path}\0`]) {
      expect(await app.call('importDropped', { path: other })).toEqual(refusal('bad-file'))
    }
  })
})

test('a game of exactly 10,000 inputs imports, and can go no further', async () => {
  const app = await openApp()
  const inputs = Array(10_000).fill({ faces: [6] })
  await app.importGames([{ ...randomGame(1), rules: { ...CLASSIC.mud, dice: 1 }, inputs }])
  const request = { gameId: 'game-1', at: 10_000, move: { type: 'roll' } }
  expect(await app.call('play', request)).toEqual(refusal('too-large'))
})

test('a game that went further replaces its beginning, and a conflict is kept out', async () => {
  const app = await openApp()
  const [further, behind, different, reseated] = range(4).map((seed) => randomGame(seed))
  const begun = (game) => ({ ...game, inputs: game.inputs.slice(0, 3) })
  await app.importGames([begun(further), behind, different, reseated])
  const report = await app.importGames([
    further,
    begun(behind),
    { ...different, inputs: behind.inputs },
    { ...reseated, seats: ['b', 'a'] },
  ])
  expect(report).toMatchObject({ added: 0, continued: 1, skipped: 1 })
  expect(report.conflicts).toMatchObject({ count: 2, examples: [{ place: 3 }, { place: 4 }] })
  expect((await app.contents()).games).toEqual([reseated, different, behind, further])
})

test('a game that is twice in one file meets its earlier self', async () => {
  const app = await openApp()
  const [game, other] = [randomGame(1), randomGame(2)]
  const games = [{ ...game, inputs: [] }, other, game, game, { ...other, inputs: game.inputs }]
  const report = await app.importGames(games)
  expect(report).toMatchObject({ added: 2, continued: 1, skipped: 1, conflicts: { count: 1 } })
  expect((await app.contents()).games).toEqual([other, game])
})

describe('players match by id', () => {
  test('a stranger with a taken name gets a number, and an offer to merge', async () => {
    const app = await openApp()
    const long = 'x'.repeat(24)
    const [ann, longId] = await app.addPlayers('Ann', long)
    const listed = Object.entries({ [ann]: 'Renamed', a: 'ANN', b: 'Ann 2', c: long })
    const report = await app.importGames(
      [],
      listed.map(([id, name]) => ({ id, name })),
    )
    expect(report.renamed).toEqual([
      { playerId: 'a', namesakeId: ann },
      { playerId: 'c', namesakeId: longId },
    ])
    const names = (await app.ask('listPlayers')).map(({ name }) => name)
    expect(names).toEqual(['Ann', long, 'ANN 3', 'Ann 2', `${long.slice(2)} 2`])
  })

  test('an old file still finds a player who was merged here', async () => {
    const app = await appWithGames(1)
    const [intoId] = await app.addPlayers('New')
    await app.ask('mergePlayers', { playerId: 'a', intoId })
    const games = [randomGame(0), randomGame(1), randomGame(2, { seats: ['a', intoId] })]
    const report = await app.importGames(games)
    expect(report).toMatchObject({ added: 2, skipped: 1, conflicts: { count: 0 }, playersAdded: 0 })
    expect((await app.listAll()).map(({ seats }) => seats)).toEqual([
      ['a', intoId],
      [intoId, 'b'],
      [intoId, 'b'],
    ])
  })
})

describe('a merge made on another machine', () => {
  /** Home's games have gone to a laptop that had its own Mum and Mia, and been merged there. */
  async function twoMachines() {
    const [home, laptop] = [await openApp(), await openApp()]
    const [seats, theirs] = [
      await home.addPlayers('Mum', 'Mia'),
      await laptop.addPlayers('Mum', 'Mia'),
    ]
    await home.enter({ ...randomGame(1), seats })
    const gameId = await home.enter({ kind: 'race', seats })
    const carry = async (from, to) =>
      to.ask('importDropped', { path: await from.save('exportFile') })
    for (const { playerId, namesakeId } of (await carry(home, laptop)).renamed) {
      await laptop.ask('mergePlayers', { playerId, intoId: namesakeId })
    }
    await laptop.ask('play', { gameId, at: 0, move: { type: 'enter', faces: [4] } })
    await laptop.enter({ ...randomGame(2), seats: theirs })
    return { home, laptop, seats, theirs, carry }
  }
  const AGREED = { conflicts: { count: 0 }, playersAdded: 0, renamed: [] }

  test('is followed on the way back, and on every trip after', async () => {
    const { home, laptop, seats, carry } = await twoMachines()
    expect(await carry(laptop, home)).toMatchObject({
      ...AGREED,
      added: 1,
      continued: 1,
      skipped: 1,
    })
    expect((await home.listAll()).map((game) => game.seats)).toEqual([seats, seats, seats])
    expect(await carry(home, laptop)).toMatchObject({ ...AGREED, skipped: 3 })
    expect(await carry(laptop, home)).toMatchObject({ ...AGREED, skipped: 3 })
  })

  test('makes no conflict once either machine has deleted the player', async () => {
    const { home, laptop, seats, theirs, carry } = await twoMachines()
    await laptop.ask('moveToBin', binned('player', theirs[0]))
    await home.ask('moveToBin', binned('player', seats[1]))
    expect(await carry(laptop, home)).toMatchObject({ conflicts: { count: 0 }, continued: 1 })
  })

  test('of two people who are still apart here leaves their games as they are', async () => {
    const home = await openApp()
    await home.importGames([randomGame(1), randomGame(2, { seats: ['c', 'b'] })])
    const before = await home.contents()
    const laptop = await openApp()
    await laptop.ask('importDropped', { path: await home.save('exportFile') })
    await laptop.ask('mergePlayers', { playerId: 'c', intoId: 'a' })
    const path = await laptop.save('exportFile')
    expect(await home.ask('importDropped', { path })).toMatchObject({ ...AGREED, skipped: 2 })
    expect(await home.contents()).toEqual(before)
  })
})

describe('while an import runs', () => {
  const path = () => tempFile(fileOf([randomGame(99, { seats: ['c', 'd'] })]))

  test('it can be cancelled once its games are written, and leaves nothing', async () => {
    const app = await openApp()
    const emit = app.desktop.emit
    // The job hears of the cancel at its next report, which is the last before the commit.
    app.desktop.emit = () => void app.call('cancel')
    const reply = await app.call('importDropped', { path: path() })
    expect(reply).toEqual(refusal('cancelled'))
    expect(await app.contents()).toEqual(NOTHING)
    app.desktop.emit = emit
    expect((await app.ask('importDropped', { path: path() })).added).toBe(1)
  })

  test('a cancel counts even while the import waits for a backup', async () => {
    const app = await appWithGames(3)
    await app.addPlayers('New')
    const backup = app.backUpIfDue()
    const reply = app.call('importDropped', { path: path() })
    await app.ask('cancel')
    expect(await reply).toEqual(refusal('cancelled'))
    await backup
  })

  test('History can be read, and other changes are refused', async () => {
    const app = await appWithGames(3)
    const replies = await Promise.all([
      app.call('importDropped', { path: path() }),
      app.call('importDropped', { path: path() }),
      app.call('createPlayer', { name: 'New' }),
      app.call('moveToBin', binned('game', 'game-1')),
      app.call('listGames'),
    ])
    const busy = refusal('busy')
    expect(replies).toMatchObject([{ ok: true }, busy, busy, busy, { value: { total: 3 } }])
  })
})

test.each([
  [
    'values',
    mangled(JSON.parse(edited((file) => (file.players[0].mergedIds = ['liv'])))).map(
      (file) => JSON.stringify(file) ?? '',
    ),
  ],
  ['bytes', spliced(TEXT)],
])('mangled %s give a clean refusal or a valid result', async (_, aFile) => {
  const app = await openApp()
  const path = tempFile('')
  const outcomes = new Set()
  const property = fc.asyncProperty(aFile, async (contents) => {
    writeFileSync(path, contents)
    const before = await app.ask('listPlayers')
    const reply = await app.call('importDropped', { path })
    outcomes.add(reply.ok)
    const { games, players } = await app.contents()
    if (!reply.ok) {
      expect(['bad-file', 'too-large', 'newer-data']).toContain(reply.code)
      expect({ games, players }).toEqual({ games: [], players: before })
    }
    expect(games).toHaveLength(reply.ok ? reply.value.added + reply.value.broughtBack.length : 0)
    for (const { id } of games) await app.ask('moveToBin', binned('game', id))
  })
  await fc.assert(property, { seed: SEED, numRuns: 300 })
  expect([outcomes.size, app.notices.list]).toEqual([2, []])
})
