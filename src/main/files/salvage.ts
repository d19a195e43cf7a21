import type { Game } from '@shared/game'
import type { Player } from '@shared/player'
import * as is from '@shared/schemas'
import { IllegalInput, replay } from '../engine/fold'
import type { GameRow } from '../storage/rows'
import { FILE_HEADER, playersFor } from './format'

function parseGame(text: string): Game | undefined {
  try {
    return is.game.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

/** As much of a damaged row as is still a game. Its inputs come last, so a beginning often is. */
function beginningOf({ id, json }: GameRow): Game | undefined {
  const [, head, inputs = ''] = /^(.*"inputs":\[)(.*)/s.exec(json) ?? []
  const whole = /^(,?\{"\w+":(\[[1-6](,[1-6])*\]|"\w+")\})*/.exec(inputs)?.[0]
  const game = parseGame(json) ?? parseGame(`${head}${whole}]}`)
  if (!game) return undefined
  try {
    replay(game)
    return { ...game, id }
  } catch (error) {
    if (!(error instanceof IllegalInput)) throw error
    return { ...game, id, inputs: game.inputs.slice(0, error.index) }
  }
}

/** A file that imports what is left of a damaged game, and keeps all of its text besides. */
export function salvage(row: GameRow, players: Player[]): string {
  const game = beginningOf(row)
  const file = {
    ...FILE_HEADER,
    players: playersFor(new Set(game?.seats), players),
    games: game ? [game] : [],
    damagedText: row.json,
  }
  return `${JSON.stringify(file)}\n`
}
