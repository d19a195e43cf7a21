import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from '@playwright/test'
import { randomGame } from '../../src/main/testing/randomGame'
import { KINDS } from '../../src/shared/games'
import { range } from '../../src/shared/lists'
import { binned } from '../../src/shared/testing/binned'
import { example, examplePath } from '../support/app'
import { CLASS_SIZE, HARDEST, historyFile, MUD, NAMES } from './history'
import { aboutToImport, report } from './support'
import { watching } from './watching'

const PLAYERS = 3000
const NAMED = 30
const ROLL = { type: 'roll' }
const groupId = 'class-1'
const playerId = 'Olivia'
const SINCE = { from: '2026-01-01T00:00:00Z', before: '2027-01-01T00:00:00Z' }

test.describe.configure({ mode: 'serial' })
const holds = []
let app
let call

async function relaunch() {
  await app.quit()
  await app.launch()
  await app.page.waitForTimeout(500)
  call = await watching(app, holds)
  await app.choose(join(app.scratch, 'saved'))
}

async function importGames(games) {
  const path = join(app.scratch, 'more.mudlark')
  writeFileSync(path, JSON.stringify({ format: 'mudlark', version: 1, players: [], games }))
  await app.choose(path)
  await call('importFile', {}, 'a few games')
}

test.beforeAll(async () => {
  test.setTimeout(600_000)
  app = await aboutToImport(historyFile(100_000, PLAYERS / CLASS_SIZE))
  call = await watching(app, holds)
  await call('importFile', {}, 'with its backup')
  await relaunch()
})

test.afterAll(async () => {
  await app.dispose()
  const worst = holds
    .sort((one, other) => other.time - one.time)
    .filter((hold) => hold === holds.find(({ what }) => what === hold.what))
  for (const { what, time, busy } of worst.slice(0, NAMED)) {
    const figure = `${time.toFixed(0)} ms, or ${busy.toFixed(0)} ms of processor time`
    report(`Main is blocked longest, of ${worst.length} actions, by ${what}`, figure, '100 ms')
  }
})

test('lists and records', async () => {
  await call('fillRecaps')
  const filters = [{}, { kind: 'race' }, { finished: false }, { groupId }, { playerId }]
  for (const filter of filters.flatMap((filter) => [filter, { ...filter, ...SINCE }]))
    await call('listGames', { ...filter, limit: 500 }, `by ${Object.keys(filter).join(' and ')}`)
  for (const method of [
    'listPlayers',
    'recentPlayers',
    'standings',
    'headToHead',
    'shelf',
    'checkDice',
  ])
    for (const request of [{}, { groupId }]) await call(method, request)
  for (const method of ['playerRecord', 'personalBests', 'stickerBook', 'checkDice'])
    for (const kind of KINDS) await call(method, { playerId, kind })
  const midnights = range(32).map((day) => new Date(Date.UTC(2026, 0, day + 1)).toISOString())
  await call('daysPlayed', { midnights })
  await call('adjacentGames', { gameId: 'game-500' })
  await call('markGame', { gameId: 'game-500', starred: true, note: 'Close!' })
  await call('listGames', { text: 'olivia 47', limit: 60 }, 'by a search')
  await call('lastPlayed')
  await call('gamesFinished', { groupId })
  await call('listGroups')
  await call('listStickers', { playerIds: range(200).map((n) => `pupil-${n}`) })
})

test('playing and deleting games', async () => {
  const { game } = await (await call('startGame', { ...MUD, dice: 'real' }))()
  const { inputs } = randomGame(1)
  for (const [at, input] of inputs.entries())
    await call('play', { gameId: game.id, at, move: { type: 'enter', ...input } })
  await call('ending', { gameId: game.id })
  await call('undo', { gameId: game.id, at: inputs.length })
  for (const seed of range(20)) await call('moveToBin', binned('game', `game-${seed}`))
  await call('listBin', { mostGames: 30 })
  await call('bringBack', binned('game', 'game-1'))
})

test('the hardest games, from cold', async () => {
  const games = HARDEST.map((rules, n) => randomGame(1, { id: `hard-${n}`, rules, seats: NAMES }))
  const unfinished = games.map((game) => ({
    ...game,
    id: `${game.id}-open`,
    inputs: game.inputs.slice(0, game.inputs.length / 2),
  }))
  await importGames([...games, ...unfinished])
  // Only the latest two targets' tables are kept, so each call has to build its own.
  const inEach = async (method, requestFor) => {
    for (const [n, game] of games.entries())
      await call(method, requestFor(game, unfinished[n]), JSON.stringify(game.rules))
  }
  await relaunch()
  await inEach('startGame', ({ rules }) => ({ ...MUD, rules, seats: NAMES }))
  await inEach('play', (_, { id, inputs }) => ({ gameId: id, at: inputs.length, move: ROLL }))
  for (const method of ['openGame', 'luck', 'ending', 'transcript'])
    await inEach(method, ({ id }) => ({ gameId: id }))
  await inEach('demonstration', ({ kind, rules }) => ({ kind, rules }))
  await inEach('exactOutcome', ({ kind, rules }) => ({ kind, rules }))
  await call('listGames', { before: '2026-01-01T00:02:00Z' }, 'of the hardest games')
})

test('experiments and knockouts', async () => {
  for (const rules of [MUD.rules, HARDEST[2]]) {
    const note = JSON.stringify(rules)
    const { id } = await (await call('startExperiment', { kind: 'mud', rules, groupId }, note))()
    let at = 0
    const step = (method, request?) =>
      call(method, { experimentId: id, at: at++, ...request }, note)
    while (at < 30) await step('throwForEveryone')
    await step('addScores', { text: range(100).join(' ') })
    for (const count of [100, 100_000]) await step('addTrials', { count })
    await step('correctResult', { index: 0, value: null })
    await step('revealExact')
    await step('undoStep')
    await call('redoStep', { experimentId: id, at: at - 2 }, note)
    await call('tallyTrials', { experimentId: id }, note)
  }
  for (const plan of [
    { ...MUD, question: 'changeRule', other: { kind: 'mud', rules: HARDEST[2] } },
    { kind: 'race', rules: { spaces: 50, finish: 'furthest' }, question: 'goingFirst' },
  ]) {
    const { id } = await (await call('startExperiment', { ...plan, groupId }, plan.question))()
    await call('throwForEveryone', { experimentId: id, at: 0 }, plan.question)
    await call('addTrials', { experimentId: id, at: 1, count: 100 }, plan.question)
  }
  await relaunch()
  await call('listExperiments', { groupId })
  await call('openExperiment', { groupId })

  const entrants = range(CLASS_SIZE).map((n) => `pupil-${1 + (n * PLAYERS) / CLASS_SIZE}`)
  const knockout = await (await call('startKnockout', { ...MUD, groupId, entrants }))()
  const { sides } = knockout.rounds.flat().find(({ order }) => order)
  await call('playMatch', { knockoutId: knockout.id, between: sides })
  await call('settleMatch', { knockoutId: knockout.id, winner: sides[0], loser: sides[1] })
  await call('openKnockout', { groupId })
})

test('files', async () => {
  await call('exportFile')
  for (const format of ['xlsx', 'csvThrows'])
    await call('exportFile', { format, filter: { groupId } }, format)
  const rows = range(10_000).map((row) => range(5, row))
  for (const format of ['csv', 'xlsx'])
    await call('saveTable', { fileName: 'table', rows, format }, format)
})

test('students’ programs and printing', async () => {
  const variant = { kind: 'mud', rules: MUD.rules }
  await call('checkOutput', { ...variant, text: example('mud.txt') })
  await call('checkProgram', { ...variant, text: example('python/mud-right.py') })
  await app.choose(examplePath('programs'))
  await call('checkFiles', { ...MUD, as: 'folder' })
  await app.choose(join(app.scratch, 'saved'))
  await call('savePdf', { ...MUD, sheet: 'worksheet' })
})

test('players, classes and backups', async () => {
  await call('updateSettings', { muted: true })
  const { id: intoId } = await (await call('createPlayer', { name: 'Liv' }))()
  await call('mergePlayers', { playerId, intoId })
  await call('moveToBin', binned('player', 'Ned'))
  await call('moveToBin', binned('group', groupId))
  await call('bringBack', binned('player', playerId), 'a merge')
  await call('erase')
  const { id } = await (await call('createGroup', { name: 'Newcomers' }))()
  const names = range(PLAYERS).map((number) => `Sam Lee ${number}`)
  await call('addPlayers', { groupId: id, names })
  const backups = await (await call('listBackups'))()
  await call('restoreBackup', { backupId: backups.at(-1).id })
})
