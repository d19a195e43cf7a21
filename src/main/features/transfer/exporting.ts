import type { GameFilter } from '@shared/model/history'
import type { Roster } from '@shared/model/player'
import type { ExportFormat, ExportReport } from '@shared/model/transfer'
import { writeWholeFile } from '../../files/wholeFile'
import { listActivityRows, readActivity } from '../../storage/activities'
import { connectToRead } from '../../storage/connection'
import { findRow } from '../../storage/games'
import { readRow } from '../../storage/rows'
import type { Work } from '../../work'
import { countGames, everyRow } from '../history/queries'
import { searchFor } from '../history/search'
import { canReplay } from './format'
import { gamesSheet, throwsSheet } from './sheets'
import { csvWriter, mudlarkWriter, workbookWriter } from './writers'

export interface ExportRequest {
  path: string
  dataFolder: string
  gamesPath: string
  roster: Roster
  format: ExportFormat
  gameId?: string
  filter?: GameFilter
}

export async function exportFile(
  { path, dataFolder, gamesPath, roster, format, gameId, filter = {} }: ExportRequest,
  work: Work,
): Promise<Omit<ExportReport, 'fileName'>> {
  using db = connectToRead(gamesPath)
  const { groupId, ...narrowing } = filter
  const isWhole = [gameId, ...Object.values(narrowing)].every((value) => value === undefined)
  const holdsActivities = isWhole && format === 'mudlark'
  const activityRows = holdsActivities ? listActivityRows(db, groupId).reverse() : []
  const activities = activityRows.flatMap((row) => readActivity(row) ?? []).filter(canReplay)
  const activitiesLeftOut = activityRows.length - activities.length
  const whole = holdsActivities ? { groupId, activities } : undefined
  const search = searchFor(db, roster.players, filter)
  const total = gameId === undefined ? countGames(db, search) : 1
  const writer = {
    xlsx: () => workbookWriter(roster, total),
    mudlark: () => mudlarkWriter(roster, whole),
    csvGames: () => csvWriter(gamesSheet, roster),
    csvThrows: () => csvWriter(throwsSheet, roster),
  }[format]()
  const rows = gameId === undefined ? everyRow(db, search) : [findRow(db, gameId) ?? []].flat()

  let leftOut = 0
  let games = 0
  async function* pieces() {
    await work.report({ done: 0, total })
    let piece = writer.start
    for (const row of rows) {
      const saved = readRow(row)
      if ('problem' in saved) {
        leftOut++
        continue
      }
      piece += writer.game(saved)
      games++
      if (!work.isDue()) continue
      yield piece
      piece = ''
      await work.report({ done: games, total })
    }
    yield piece
    yield await writer.end()
    await work.report({ done: total, total })
  }
  await writeWholeFile(path, pieces(), dataFolder)
  const experiments = activities.filter(({ kind }) => kind === 'experiment').length
  return {
    games,
    players: writer.players?.() ?? 0,
    experiments,
    knockouts: activities.length - experiments,
    leftOut,
    ...(activitiesLeftOut > 0 && { activitiesLeftOut }),
    ...(writer.lacksThrows?.() && { lacksThrows: true }),
  }
}
