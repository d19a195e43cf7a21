import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { KINDS } from '@shared/games'
import { binned } from '@shared/testing/binned'
import { MAX_FILE_BYTES } from '../../files/text'
import { appWithGames, openApp, refusal, tempFile, tempFolder } from '../../testing/app'
import { anyGame, CASES, example, SEED } from '../../testing/games'
import { randomGame } from '../../testing/randomGame'
import { createWork } from '../../work'
import { exportFile } from './exporting'

const read = (path) => readFileSync(path, 'utf8')

test('export and import again loses nothing', async () => {
  const app = await openApp()
  const games = await fc.sample(fc.oneof(...KINDS.map(anyGame)), { seed: SEED, numRuns: 6 })
  await app.importGames([...games, randomGame(1, { seats: ['x', 'y'] })])
  const [intoId] = await app.addPlayers('李明 "Jo"', 'Never played')
  await app.ask('createPlayer', { name: 'Robo', computer: true })
  await app.ask('updatePlayer', { playerId: intoId, token: 'owl', addsUp: true })
  await app.ask('mergePlayers', { playerId: 'x', intoId })
  await app.ask('moveToBin', binned('player', 'y'))
  await app.enter({ kind: 'race', seats: [intoId, '0'], inputs: [{ faces: [3] }] })

  const path = await app.save('exportFile')
  const other = await openApp()
  await other.ask('importDropped', { path })
  expect(await other.contents()).toEqual(await app.contents())
  expect(read(await other.save('exportFile'))).toBe(read(path))
})

test('one game or a filtered list takes only its own players', async () => {
  const app = await openApp()
  expect(JSON.parse(read(await app.save('exportFile'))).games).toEqual([])
  await app.tryImport(example('classic.mudlark'))
  const { games } = JSON.parse(example('classic.mudlark'))
  for (const scope of [{ gameId: 'classic-race' }, { filter: { playerId: 'sue' } }]) {
    expect(JSON.parse(read(await app.save('exportFile', scope)))).toMatchObject({
      format: 'mudlark',
      version: 1,
      games: [games[1]],
      players: [{ name: 'Joe' }, { name: 'Sue' }],
    })
  }
  expect(await app.call('exportFile', { gameId: 'none' })).toEqual(refusal('not-found'))
})

test('a cancelled or failed export leaves no file, and an earlier one as it was', async () => {
  const app = await appWithGames(3)
  expect(await app.ask('exportFile')).toBeNull()
  app.desktop.answer = join(tempFolder(), 'gone', 'games.mudlark')
  expect(await app.call('exportFile')).toEqual(refusal('save-failed', 'not there'))

  const path = (app.desktop.answer = tempFile('earlier'))
  app.desktop.emit = () => void app.call('cancel')
  expect(await app.call('exportFile')).toEqual(refusal('cancelled'))
  expect([readdirSync(dirname(path)).length, read(path)]).toEqual([1, 'earlier'])
})

test('an export too large to import again is refused, and replaces nothing', async () => {
  const { gamesPath, folder: dataFolder } = (await appWithGames(1)).stores
  const path = tempFile('earlier')
  // One huge name stands in for 300,000 games.
  const players = [{ id: 'huge', name: 'x'.repeat(MAX_FILE_BYTES) }]
  const report = createWork()
  await expect(
    exportFile(
      {
        path,
        dataFolder,
        gamesPath,
        roster: { players, groups: [] },
        format: 'mudlark',
      },
      report,
    ),
  ).rejects.toMatchObject({ code: 'too-large', reason: { values: { limit: 200 } } })
  expect(read(path)).toBe('earlier')
})

describe('CSV', () => {
  async function csvOf(format, game, names) {
    const app = await openApp()
    const gameId = await app.enter({ ...game, seats: await app.addPlayers(...names) })
    const text = read(await app.save('exportFile', { format }))
    const start = new RegExp(`${gameId},\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d,`)
    return text.split('\r\n').map((line) => line.replace(start, ''))
  }

  test('has a row for each player in each game', async () => {
    expect(await csvOf('csvGames', CASES[0], ['Zoë', '李明'])).toEqual([
      '\uFEFFgame_id,started,game,rules,dice,players,seat,player,score,result,starred,note',
      'Stuck in the Mud,classic,real,2,1,Zoë,78,won,,',
      'Stuck in the Mud,classic,real,2,2,李明,24,lost,,',
      '',
    ])
  })

  test('has a row for each throw, where a step back stays a number', async () => {
    const lines = await csvOf('csvThrows', CASES[1], ['Joe', 'Sue'])
    expect(lines).toHaveLength(14)
    expect(lines[5]).toBe('Chance Race,classic,real,5,2,2,Sue,even,-3,2,5,,,,,,,,,,,')
  })

  test.each([
    ['Lee, "Jo"', '"Lee, ""Jo"""'],
    ['a;b', '"a;b"'],
    ['May', 'May'],
    ...['=1+1', '+1', '-1', '@a', '007', '1/2', 'TRUE', 'May 5', '5-Jan', '#N/A'].map((name) => [
      name,
      `'${name}`,
    ]),
  ])('keeps the name %s as text', async (name, cell) => {
    const [, row] = await csvOf('csvGames', {}, [name, 'Other'])
    expect(row).toBe(`Stuck in the Mud,classic,real,2,1,${cell},0,unfinished,,`)
  })
})
