import { basename } from 'node:path'
import type { Report } from '@shared/events'
import { inGroup, type InGroup } from '@shared/group'
import type { Roster } from '@shared/player'
import { Refusal } from '@shared/result'
import type { ImportReport } from '@shared/transfer'
import { buildGames, type DraftPaths } from '../storage/drafts'
import type { GameRow } from '../storage/rows'
import { importActivity } from './activityArrivals'
import { arrivalsIn } from './arrivals'
import { checkFile, checkGame } from './format'
import { matchGroups } from './groupMatching'
import { checkEntries, parseJson, type LongJson } from './json'
import { matchPlayers } from './matching'
import { progressMeter, type Meter } from './progress'
import { readText } from './text'

const CONFLICT_EXAMPLES = 5

type Request = DraftPaths & { path: string; roster: Roster }
type Imported = Roster & { report: ImportReport; mended: GameRow[] }

/** Builds a draft of the games with the file's added, and gives the roster that goes with it. */
export async function importFile(request: Request, report: Report): Promise<Imported> {
  const meter = progressMeter(report, 'import')
  await meter.report(0, 0)
  const json = parseJson(await readText(request.path), 'games')
  try {
    return await importJson(json, request, meter)
  } catch (error) {
    // Broken JSON is told first, wherever it is: it may be what made the rest seem wrong.
    if (error instanceof Refusal && error.code !== 'cancelled') checkEntries(json)
    throw error
  }
}

async function importJson(
  json: LongJson,
  { path, roster, ...paths }: Request,
  meter: Meter,
): Promise<Imported> {
  const file = checkFile(json.rest)
  const { groups, groupHere } = matchGroups(file, roster)
  const groupIds = new Set<string>()
  function placed<T extends InGroup>(thing: T): T {
    groupIds.add(groupHere(thing))
    return inGroup(thing, groupHere(thing))
  }
  const listed = file.players.map((player) => (player.former ? player : placed(player)))
  const matches = matchPlayers(listed, roster.players)

  const counts = { added: 0, continued: 0, skipped: 0, conflict: 0 }
  const examples: ImportReport['conflicts']['examples'] = []
  const mended: GameRow[] = []
  const activities = { added: 0, skipped: 0, conflict: 0 }
  await buildGames(paths, async (db) => {
    const arrivals = arrivalsIn(db, matches, mended)
    let done = 0
    for (const entry of json.entries()) {
      const { game, replayed } = checkGame(entry, done++, (id) => matches.idHere(id) !== undefined)
      const verdict = arrivals.add({ game: placed(game), replayed })
      counts[verdict]++
      if (verdict === 'conflict' && examples.length < CONFLICT_EXAMPLES) {
        examples.push({ place: done, startedAt: game.startedAt })
      }
      if (meter.isDue()) await meter.report(done - 1, json.length)
    }
    arrivals.end()
    for (const activity of file.activities)
      activities[importActivity(db, { ...activity, groupId: groupHere(activity) })]++
  })
  await meter.report(json.length, json.length)

  const { conflict, ...tally } = counts
  return {
    players: matches.players,
    groups,
    mended,
    report: {
      fileName: basename(path),
      ...tally,
      conflicts: { count: conflict, examples },
      playersAdded: matches.players.length - roster.players.length,
      ...(activities.added > 0 && { activitiesAdded: activities.added }),
      ...(activities.conflict > 0 && { activityConflicts: activities.conflict }),
      groupIds: [...groupIds],
      renamed: matches.renamed,
    },
  }
}
