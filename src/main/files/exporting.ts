import type { Report } from '@shared/events'
import type { GameFilter } from '@shared/game'
import { phrase } from '@shared/messages/phrase'
import { namesById, type Player } from '@shared/player'
import { Refusal } from '@shared/result'
import type { ExportFormat } from '@shared/transfer'
import { connectToRead } from '../storage/connection'
import { findRow } from '../storage/games'
import { countGames, everyRow } from '../storage/history'
import { readRow, type SavedGame } from '../storage/rows'
import { BYTE_ORDER_MARK, csvLines } from './csv'
import { FILE_HEADER, playersFor } from './format'
import { MAX_FILE_BYTES } from './limits'
import { progressMeter } from './progress'
import { gamesSheet, throwsSheet, type Sheet } from './sheets'
import { writeWholeFile } from './wholeFile'

export interface ExportRequest {
  path: string
  gamesPath: string
  players: Player[]
  format: ExportFormat
  gameId?: string
  filter?: GameFilter
}

/** A file as its start, a piece for each game, and its end. */
interface Writer {
  start: string
  game: (saved: SavedGame) => string
  end: () => string
}

function sheetWriter({ header, rows }: Sheet, players: Player[]): Writer {
  const nameOf = namesById(players)
  return {
    start: BYTE_ORDER_MARK + csvLines([header]),
    game: (saved) => csvLines(rows(saved, nameOf)),
    end: () => '',
  }
}

function mudlarkWriter(players: Player[], everyone: boolean): Writer {
  const seated = new Set<string>()
  let bytes = 0
  const counted = (text: string) => {
    bytes += Buffer.byteLength(text)
    if (bytes <= MAX_FILE_BYTES) return text
    throw new Refusal('too-large', phrase('file.exportTooLarge', { limit: MAX_FILE_BYTES / 1e6 }))
  }
  return {
    start: counted(`${JSON.stringify(FILE_HEADER).slice(0, -1)},\n"games":[`),
    game({ game }) {
      const separator = seated.size > 0 ? ',\n' : '\n'
      for (const id of game.seats) seated.add(id)
      return counted(separator + JSON.stringify(game))
    },
    end() {
      const listed = playersFor(seated, players, everyone).map(
        (player) => `\n${JSON.stringify(player)}`,
      )
      return counted(`\n],\n"players":[${listed.join(',')}\n]}\n`)
    },
  }
}

export async function exportFile(
  { path, gamesPath, players, format, gameId, filter = {} }: ExportRequest,
  report: Report,
): Promise<{ games: number; leftOut: number }> {
  using db = connectToRead(gamesPath)
  const isEverything =
    gameId === undefined && Object.values(filter).every((value) => value === undefined)
  const writer =
    format === 'mudlark'
      ? mudlarkWriter(players, isEverything)
      : sheetWriter(format === 'csvGames' ? gamesSheet : throwsSheet, players)
  const total = gameId === undefined ? countGames(db, filter) : 1
  const rows = gameId === undefined ? everyRow(db, filter) : [findRow(db, gameId) ?? []].flat()

  const meter = progressMeter(report, 'export')
  let leftOut = 0
  let games = 0
  async function* pieces() {
    await meter.report(0, total)
    let piece = writer.start
    for (const row of rows) {
      const saved = readRow(row)
      if ('problem' in saved) {
        leftOut++
        continue
      }
      piece += writer.game(saved)
      games++
      if (!meter.isDue()) continue
      yield piece
      piece = ''
      await meter.report(games, total)
    }
    yield piece + writer.end()
    await meter.report(total, total)
  }
  await writeWholeFile(path, pieces())
  return { games, leftOut }
}
