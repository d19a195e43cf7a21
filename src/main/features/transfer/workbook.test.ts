import readExcelFile from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { range } from '@shared/lists'
import { onTheWallClock } from '../../files/csv'
import { openApp } from '../../testing/app'
import { CASES } from '../../testing/games'
import { randomGame } from '../../testing/randomGame'
import { MAX_WORKBOOK_GAMES } from './format'
import { workbookWriter } from './writers'

const read = async (path) =>
  Object.fromEntries((await readExcelFile(path)).map(({ sheet, data }) => [sheet, data]))

test('History is a workbook of results and throws, with names as text', async () => {
  const app = await openApp()
  const startedAt = '2026-07-01T12:00:00Z'
  const game = { ...randomGame(1), inputs: CASES[0].inputs, startedAt }
  await app.importGames(
    [game],
    [
      { id: 'a', name: '007' },
      { id: 'b', name: '=1+1' },
    ],
  )
  const { Results, Throws } = await read(await app.save('exportFile', { format: 'xlsx' }))
  const about = [game.id, onTheWallClock(new Date(startedAt)), 'Stuck in the Mud', 'classic', 'app']
  expect(Results.slice(1)).toEqual([
    [...about, 2, 1, '007', 78, 'won', null, null],
    [...about, 2, 2, '=1+1', 24, 'lost', null, null],
  ])
  expect(Throws).toHaveLength(game.inputs.length + 1)
  expect(Throws[1].slice(12, 17)).toEqual(game.inputs[0].faces)
})

test('too many throws leave the results whole, and say what to do', async () => {
  const app = await openApp()
  const rules = { ...CLASSIC.mud, dice: 1, turns: 1 }
  const inputs = Array(9000).fill({ faces: [1] })
  await app.importGames(range(6).map((seed) => ({ ...randomGame(seed, { rules }), inputs })))
  const { Results, Throws } = await read(await app.save('exportFile', { format: 'xlsx' }))
  expect(Results).toHaveLength(13)
  expect(await app.ask('exportFile', { format: 'xlsx' })).toMatchObject({ lacksThrows: true })
  expect(Throws).toEqual([[expect.stringContaining('the throws as CSV')]])
})

test('too many games are refused before any is read', () => {
  const roster = { players: [], groups: [] }
  expect(() => workbookWriter(roster, MAX_WORKBOOK_GAMES + 1)).toThrow('too-large')
})

test('a table keeps its numbers, and its rules and seed', async () => {
  const app = await openApp()
  const rows = [
    ['Dice', 'Mean'],
    ['1–5', 11.2],
  ]
  const about = [
    ['Rules', 'classic'],
    ['Seed', 7],
  ]
  const path = await app.save('saveTable', { fileName: 'x', format: 'xlsx', rows, about })
  expect(await read(path)).toEqual({ Table: rows, About: about })
})
