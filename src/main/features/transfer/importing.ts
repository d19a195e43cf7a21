import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { inGroup, type InGroup } from '@shared/model/group'
import { Refusal } from '@shared/model/result'
import type { ImportReport } from '@shared/model/transfer'
import { readText } from '../../files/text'
import { buildGames, type DraftPaths } from '../../storage/drafts'
import type { FullRoster } from '../../storage/roster'
import type { GameRow } from '../../storage/rows'
import { reseatGames } from '../../storage/seating'
import type { Work } from '../../work'
import { bringBackGroupRows } from '../bin/rows'
import { bringBackListed } from './bringBackListed'
import { checkFile, checkGame } from './format'
import { importActivity } from './importActivities'
import { gameImporter } from './importGames'
import { checkEntries, parseJson, type LongJson } from './json'
import { matchGroups } from './matchGroups'
import { matchPlayers } from './matchPlayers'

const CONFLICT_EXAMPLES = 5

type Request = DraftPaths & { path: string; roster: FullRoster }

interface Imported {
  roster: FullRoster
  report: ImportReport
  mended: GameRow[]
  isUnchanged: boolean
}

/** Builds a draft of the games with the file's added, and gives the roster that goes with it. */
export async function importFile(request: Request, work: Work): Promise<Imported> {
  await work.report({ done: 0, total: 0 })
  const json = parseJson(await readText(request.path), 'games')
  try {
    return await importJson(json, request, work)
  } catch (error) {
    // Broken JSON is told first, wherever it is: it may be what made the rest seem wrong.
    if (error instanceof Refusal && error.code !== 'cancelled') checkEntries(json)
    throw error
  }
}

async function importJson(
  json: LongJson,
  { path, roster: before, ...paths }: Request,
  work: Work,
): Promise<Imported> {
  const file = checkFile(json.rest)
  const returned = bringBackListed(file, before)
  const { groups, groupHere } = matchGroups(file, returned.roster)
  const groupIds = new Set<string>()
  function placed<T extends InGroup>(thing: T): T {
    groupIds.add(groupHere(thing))
    return inGroup(thing, groupHere(thing))
  }
  const listed = file.players.map((player) => (player.former ? player : placed(player)))
  const matches = matchPlayers(listed, returned.roster)

  const counts = { added: 0, continued: 0, marked: 0, skipped: 0, conflict: 0 }
  const activities = { added: 0, skipped: 0, conflict: 0 }
  const broughtBack = returned.items
  const examples: ImportReport['conflicts']['examples'] = []
  const mended: GameRow[] = []
  let notesLeftOut = 0
  const haveGamesChanged = await buildGames(paths, async (db) => {
    const changes = () => db.number('SELECT total_changes()')
    const changesBefore = changes()
    for (const group of returned.groups) bringBackGroupRows(db, group, matches.owners)
    reseatGames(db, matches.owners)

    const importer = gameImporter(db, matches, mended)
    let done = 0
    for (const entry of json.entries()) {
      const { game, replayed } = checkGame(entry, done++, matches.isKnown)
      const result = importer.add({ game: placed(game), replayed })
      if (result === 'broughtBack') broughtBack.push({ type: 'game', id: game.id })
      else counts[result]++
      if (result === 'conflict' && examples.length < CONFLICT_EXAMPLES) {
        examples.push({ place: done, startedAt: game.startedAt })
      }
      if (work.isDue()) await work.report({ done: done - 1, total: json.length })
    }
    importer.end()
    notesLeftOut = importer.notesLeftOut()

    // A file has the oldest first, and each goes below the last.
    for (const activity of file.activities.toReversed()) {
      const result = importActivity(db, { ...activity, groupId: groupHere(activity) })
      if (result === 'broughtBack') broughtBack.push({ type: 'activity', id: activity.id })
      else activities[result]++
    }
    return changes() > changesBefore
  })
  await work.report({ done: json.length, total: json.length })

  const roster = { ...matches.roster, groups }
  const named = before.groups.filter(({ name }) => name)
  const { conflict, marked, ...tally } = counts
  return {
    roster,
    mended,
    isUnchanged: !haveGamesChanged && isDeepStrictEqual(roster, { ...before, groups: named }),
    report: {
      fileName: basename(path),
      ...tally,
      ...(marked > 0 && { marked }),
      ...(notesLeftOut > 0 && { notesLeftOut }),
      conflicts: { count: conflict, examples },
      playersAdded: roster.players.length - returned.roster.players.length,
      broughtBack,
      ...(activities.added > 0 && { activitiesAdded: activities.added }),
      ...(activities.conflict > 0 && { activityConflicts: activities.conflict }),
      groupIds: [...groupIds],
      renamed: matches.renamed,
      merged: matches.merged,
    },
  }
}
