import { basename } from 'node:path'
import type { Game } from '@shared/game'
import { currentIds, type Player } from '@shared/player'
import { unwrap } from '@shared/result'
import { rulesKey } from '@shared/rules'
import type { ImportReport } from '@shared/transfer'
import { progressMeter, type Supervisor } from '../jobs/supervisor'
import type { Database } from '../storage/database'
import { asRefusal } from '../storage/failures'
import { findRow, readRow, saveGame } from '../storage/games'
import { connect } from '../storage/connection'
import { checkFile, checkGame } from './format'
import { readJson } from './json'
import { findNewcomers } from './newcomers'

const CONFLICT_EXAMPLES = 5

export interface ImportRequest {
  path: string
  folder: string
  players: Player[]
}

type Verdict = 'added' | 'continued' | 'skipped' | 'conflict'

function compare(db: Database, game: Game): Verdict {
  // Two of its seats belong to profiles that have since been merged here.
  if (new Set(game.seats).size < game.seats.length) return 'conflict'
  const row = findRow(db, game.id)
  const here = row && readRow(row)?.game
  if (!here) return 'added'

  const shared = Math.min(here.inputs.length, game.inputs.length)
  const beginning = ({ kind, rules, dice, seats, inputs }: Game) =>
    JSON.stringify([kind, rulesKey(rules), dice, seats, inputs.slice(0, shared)])
  if (beginning(here) !== beginning(game)) return 'conflict'
  return game.inputs.length > here.inputs.length ? 'continued' : 'skipped'
}

/** All or nothing: the games go into one transaction, which only a whole, good file commits. */
export async function importFile(
  { path, folder, players }: ImportRequest,
  supervisor: Supervisor,
): Promise<ImportReport> {
  const meter = progressMeter(supervisor, 'import')
  await meter.report(0, 0)
  const file = checkFile(await readJson(path))
  const { newcomers, renamed } = findNewcomers(file.players, players)
  const ids = new Map([
    ...file.players.map(({ id }) => [id, id] as const),
    ...currentIds([...players, ...newcomers]),
  ])

  const counts = { added: 0, continued: 0, skipped: 0, conflict: 0 }
  const examples: ImportReport['conflicts']['examples'] = []
  try {
    using db = connect(folder)
    // Holding the changes in memory leaves the file readable to main until the commit.
    db.exec('PRAGMA cache_spill = OFF; BEGIN IMMEDIATE')
    for (const [index, entry] of file.games.entries()) {
      const game = checkGame(entry, index, (id) => ids.has(id))
      game.seats = game.seats.map((id) => ids.get(id) ?? id)
      const verdict = compare(db, game)
      counts[verdict]++
      if (verdict === 'added' || verdict === 'continued') saveGame(db, game)
      if (verdict === 'conflict' && examples.length < CONFLICT_EXAMPLES) {
        examples.push({ place: index + 1, startedAt: game.startedAt })
      }
      if (meter.isDue()) await meter.report(index, file.games.length)
    }
    await meter.report(file.games.length, file.games.length)
    // Profiles go first, so that no saved game is ever without its players.
    unwrap(await supervisor.addPlayers(newcomers))
    db.exec('COMMIT')
  } catch (error) {
    throw asRefusal(error, 'The games could not be saved')
  }

  const { conflict, ...tally } = counts
  return {
    fileName: basename(path),
    ...tally,
    conflicts: { count: conflict, examples },
    playersAdded: newcomers.length,
    renamed,
  }
}
