import { variantKey } from '@shared/games'
import { item } from '@shared/lists'
import type { Game } from '@shared/model/game'
import * as is from '@shared/model/schemas'
import type { Database } from '../../storage/database'
import { findDeleted } from '../../storage/deleted'
import { findRow, saveGame } from '../../storage/games'
import { readRow, type GameRow, type SavedGame } from '../../storage/rows'
import { playedAs, seatedToday, withSeats } from '../../storage/seating'
import type { Matches } from './matchPlayers'
import { NewGames } from './newGames'

type ImportResult = 'added' | 'continued' | 'marked' | 'broughtBack' | 'skipped' | 'conflict'

/** The game here, with its seats as the file may better know them. Null if the two are not one game. */
function reconciled(game: Game, here: Game, { owners, isSame }: Matches): Game | null {
  const shared = Math.min(here.inputs.length, game.inputs.length)
  const beginning = ({ dice, seats, inputs, ...variant }: Game) =>
    JSON.stringify([variantKey(variant), dice, seats.length, inputs.slice(0, shared)])
  if (beginning(here) !== beginning(game)) return null

  const [ours, theirs] = [seatedToday(here, owners), seatedToday(game, owners)]
  const seats = ours.seats.map((id, seat) => {
    const theirId = item(theirs.seats, seat)
    // A player who was erased has lost their merged ids, and may return under any of them.
    if (!owners.has(id) && here.startedAt === game.startedAt)
      return owners.has(theirId) ? theirId : id
    const playedAlike = item(playedAs(game), seat) === item(playedAs(here), seat)
    return playedAlike || theirId === id || isSame(item(game.seats, seat), id) ? id : null
  })
  return seats.every((id) => id !== null) ? withSeats(ours, seats) : null
}

/** Every line of both notes. Null if that would be too long. */
function joinedNote(here: string | undefined, theirs = ''): string | null {
  if (!here) return theirs
  const ours = here.split('\n')
  const added = theirs.split('\n').filter((line) => line && !ours.includes(line))
  return is.note.safeParse([...ours, ...added].join('\n')).data ?? null
}

/** Adds a file's games to those here. `mended` collects the damaged rows that they replace. */
export function gameImporter(db: Database, matches: Matches, mended: GameRow[]) {
  const newGames = new NewGames(db)
  let notesLeftOut = 0

  function addNew({ game, replayed }: SavedGame): ImportResult {
    newGames.add({ game: seatedToday(game, matches.owners), replayed })
    return 'added'
  }

  function addKnown(game: Game): ImportResult {
    newGames.flush()
    const listed = findRow(db, game.id)
    const row = listed ?? findDeleted(db, game.id)
    const read = row && readRow(row)
    if (!read || 'problem' in read) {
      if (read && read.problem !== 'damaged') return 'conflict'
      if (row) mended.push(row)
      saveGame(db, seatedToday(game, matches.owners))
      return listed ? 'added' : 'broughtBack'
    }

    const seated = reconciled(game, read.game, matches)
    if (!seated) return 'conflict'
    const note = joinedNote(seated.note, game.note)
    if (note === null) notesLeftOut++
    const marks = { starred: seated.starred ?? game.starred, note: note || seated.note }
    const here = { ...seated, ...marks }
    const hasGoneFurther = game.inputs.length > here.inputs.length
    const isReseated = here.seats.some((id, seat) => id !== read.game.seats[seat])
    const isMarked = marks.starred !== read.game.starred || marks.note !== read.game.note
    // A deleted game comes back, and keeps whatever it has beyond the file's.
    if (hasGoneFurther) saveGame(db, { ...here, inputs: game.inputs })
    else if (isReseated || isMarked || !listed) saveGame(db, here)
    if (!listed) return 'broughtBack'
    if (hasGoneFurther) return 'continued'
    return isMarked ? 'marked' : 'skipped'
  }

  return {
    add: (saved: SavedGame) =>
      newGames.isNew(saved.game.id) ? addNew(saved) : addKnown(saved.game),
    end: () => newGames.flush(),
    notesLeftOut: () => notesLeftOut,
  }
}
