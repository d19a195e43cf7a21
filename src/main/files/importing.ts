import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Report } from '@shared/events'
import type { Game } from '@shared/game'
import { groupOf, inGroup, type Activity, type InGroup } from '@shared/group'
import { item } from '@shared/lists'
import type { Roster } from '@shared/player'
import { variantKey } from '@shared/games'
import type { ImportReport } from '@shared/transfer'
import { findActivity, saveActivity, timeAfter } from '../storage/activities'
import type { Database } from '../storage/database'
import { findDeleted } from '../storage/deleted'
import { buildGames, type DraftPaths } from '../storage/drafts'
import { findRow, saveGame } from '../storage/games'
import { readRow, type GameRow } from '../storage/rows'
import { checkFile, checkGame } from './format'
import { matchGroups } from './groupMatching'
import { readJson } from './json'
import { matchPlayers, type Matches } from './matching'
import { progressMeter } from './progress'

const CONFLICT_EXAMPLES = 5

type Verdict = 'added' | 'continued' | 'skipped' | 'conflict'

function agree(game: Game, here: Game, { isSame }: Matches): boolean {
  const shared = Math.min(here.inputs.length, game.inputs.length)
  const beginning = ({ dice, seats, inputs, ...variant }: Game) =>
    JSON.stringify([variantKey(variant), dice, seats.length, inputs.slice(0, shared)])
  return (
    beginning(here) === beginning(game) &&
    game.seats.every((id, seat) => isSame(id, item(here.seats, seat)))
  )
}

/** `mended` collects the damaged rows that a whole game takes the place of. */
function importGame(db: Database, game: Game, matches: Matches, mended: GameRow[]): Verdict {
  const listed = findRow(db, game.id)
  const row = listed ?? findDeleted(db, game.id)
  const read = row && readRow(row)
  if (read && 'problem' in read && read.problem !== 'damaged') return 'conflict'
  const here = read && 'game' in read ? read.game : undefined
  if (here && !agree(game, here, matches)) return 'conflict'
  const hasGoneFurther = !here || game.inputs.length > here.inputs.length
  if (listed && !hasGoneFurther) return 'skipped'

  const seats = (here ?? game).seats.map((id) => matches.idHere(id) ?? id)
  // Two of its seats belong to profiles that have since been merged here.
  if (new Set(seats).size < seats.length) return 'conflict'
  if (row && !here) mended.push(row)
  // A deleted game comes back, and keeps whatever it has beyond the file's.
  saveGame(db, inGroup({ ...(hasGoneFurther ? game : here), seats }, groupOf(here ?? game)))
  return listed && here ? 'continued' : 'added'
}

/** What has been done in an experiment or a knockout. */
const stepsOf = ({ body }: Activity): unknown[] => [body.steps ?? body.decisions ?? []].flat()

/** As with a game, one that has gone further replaces its own beginning. False if the two differ. */
function importActivity(db: Database, activity: Activity): boolean {
  const here = findActivity(db, activity.id)
  const [ours, theirs] = [here ? stepsOf(here) : [], stepsOf(activity)]
  if (!isDeepStrictEqual(ours.slice(0, theirs.length), theirs.slice(0, ours.length))) return false
  const savedAt = Date.parse(activity.savedAt) > Date.now() ? timeAfter([]) : activity.savedAt
  if (!here || theirs.length > ours.length) saveActivity(db, { ...activity, savedAt })
  return true
}

/** Builds a draft of the games with the file's added, and gives the roster that goes with it. */
export async function importFile(
  { path, roster, ...paths }: DraftPaths & { path: string; roster: Roster },
  report: Report,
): Promise<Roster & { report: ImportReport; mended: GameRow[] }> {
  const meter = progressMeter(report, 'import')
  await meter.report(0, 0)
  const file = checkFile(await readJson(path))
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
  let activityConflicts = 0
  await buildGames(paths, async (db) => {
    for (const [index, entry] of file.games.entries()) {
      const game = checkGame(entry, index, (id) => matches.idHere(id) !== undefined)
      const verdict = importGame(db, placed(game), matches, mended)
      counts[verdict]++
      if (verdict === 'conflict' && examples.length < CONFLICT_EXAMPLES) {
        examples.push({ place: index + 1, startedAt: game.startedAt })
      }
      if (meter.isDue()) await meter.report(index, file.games.length)
    }
    for (const activity of file.activities)
      if (!importActivity(db, { ...activity, groupId: groupHere(activity) })) activityConflicts++
  })
  await meter.report(file.games.length, file.games.length)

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
      ...(activityConflicts > 0 && { activityConflicts }),
      groupIds: [...groupIds],
      renamed: matches.renamed,
    },
  }
}
