import { writeFileSync } from 'node:fs'
import * as z from 'zod'
import type { Game } from '@shared/model/game'
import * as is from '@shared/model/schemas'
import { IllegalInput, replay } from '../../engine/replay'
import { gameInBackups } from '../../storage/backups/contents'
import { placeForDamaged } from '../../storage/layout'
import { readRow, type GameRow } from '../../storage/rows'
import type { Stores } from '../../storage/stores'
import { FILE_HEADER, playersFor } from './format'

const seated = z.looseObject({ seats: z.array(z.string()).catch([]) })

function parseGame(text: string): Game | undefined {
  try {
    return is.game.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

/** As much of a damaged row as is still a game. Its inputs come last, so a beginning often is. */
function beginningOf({ id, json }: GameRow): Game | undefined {
  const [, head, inputs = ''] = /^(.*"startedAt":"[^"]*")(?:,"inputs":\[(.*))?/s.exec(json) ?? []
  const whole = /^(,?\{"\w+":(\[[1-6](,[1-6])*\]|"\w+")\})*/.exec(inputs)?.[0]
  const game = parseGame(json) ?? parseGame(`${head},"inputs":[${whole}]}`)
  if (!game) return undefined
  try {
    replay(game)
    return { ...game, id }
  } catch (error) {
    if (!(error instanceof IllegalInput)) throw error
    return { ...game, id, inputs: game.inputs.slice(0, error.index) }
  }
}

/** The most that there is of a row's game: in a backup, or in the row itself. */
function bestOf(folder: string, row: GameRow): { seats: string[] } | undefined {
  const read = readRow(row)
  if ('problem' in read && read.problem !== 'damaged') return seated.parse(JSON.parse(row.json))
  return [gameInBackups(folder, row.id), beginningOf(row)]
    .filter((game) => game !== undefined)
    .sort((a, b) => b.inputs.length - a.inputs.length)[0]
}

/** Saves an unreadable row as a file that imports what is left of it, with all its text besides. */
export function saveAside({ folder, profiles }: Stores, row: GameRow): void {
  const game = bestOf(folder, row)
  const file = {
    ...FILE_HEADER,
    players: playersFor(new Set(game?.seats), profiles.players),
    games: game ? [game] : [],
    damagedText: row.json,
  }
  const path = placeForDamaged(folder, `game-${row.seq}.mudlark`)
  writeFileSync(path, `${JSON.stringify(file)}\n`, { flush: true })
}
