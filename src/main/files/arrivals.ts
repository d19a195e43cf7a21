import type { Game } from '@shared/game'
import { variantKey } from '@shared/games'
import { groupOf, inGroup } from '@shared/group'
import { item } from '@shared/lists'
import type { Database } from '../storage/database'
import { findDeleted } from '../storage/deleted'
import { findRow, saveGame } from '../storage/games'
import { NewGames } from '../storage/newGames'
import { readRow, type GameRow, type SavedGame } from '../storage/rows'
import type { Matches } from './matching'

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

/** The game with the ids that its players have here, unless two of them have since been merged. */
function seatedHere(game: Game, { idHere }: Matches): Game | null {
  const seats = game.seats.map((id) => idHere(id) ?? id)
  return new Set(seats).size < seats.length ? null : { ...game, seats }
}

/** Adds a file's games to those here. `mended` collects the damaged rows that they replace. */
export function arrivalsIn(db: Database, matches: Matches, mended: GameRow[]) {
  const newGames = new NewGames(db)

  function addNew({ game, replayed }: SavedGame): Verdict {
    const seated = seatedHere(game, matches)
    if (!seated) return 'conflict'
    newGames.add({ game: seated, replayed })
    return 'added'
  }

  function addKnown(game: Game): Verdict {
    newGames.flush()
    const listed = findRow(db, game.id)
    const row = listed ?? findDeleted(db, game.id)
    const read = row && readRow(row)
    if (read && 'problem' in read && read.problem !== 'damaged') return 'conflict'
    const here = read && 'game' in read ? read.game : undefined
    if (here && !agree(game, here, matches)) return 'conflict'
    const hasGoneFurther = !here || game.inputs.length > here.inputs.length
    if (listed && !hasGoneFurther) return 'skipped'

    const { seats } = seatedHere(here ?? game, matches) ?? {}
    if (!seats) return 'conflict'
    if (row && !here) mended.push(row)
    // A deleted game comes back, and keeps whatever it has beyond the file's.
    saveGame(db, inGroup({ ...(hasGoneFurther ? game : here), seats }, groupOf(here ?? game)))
    return listed && here ? 'continued' : 'added'
  }

  return {
    add: (saved: SavedGame) =>
      newGames.isNew(saved.game.id) ? addNew(saved) : addKnown(saved.game),
    end: () => newGames.flush(),
  }
}
