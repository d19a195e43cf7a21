import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Frame } from '@shared/frames'
import type { Game } from '@shared/game'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import { framesFrom } from '../engine/longGame'
import type { Context } from './context'
import { buildTables } from './tables'

/** Milliseconds. Most games are done long before a worker could have started. */
const TIME_ON_MAIN = 1000
/** With this share done by then, a worker would take longer to start than the rest takes. */
const NEARLY = 0.8

/** Main works in slices, and hands the rest of a long game to the worker. */
async function workOut(game: Game, { desktop, runJob }: Context, isWanted: () => boolean) {
  // Here, and not by putting the request off, so that the game can be left meanwhile.
  await buildTables(game, game.seats.length)
  const deadline = performance.now() + TIME_ON_MAIN
  const frames = await framesFrom({ game, from: 0 }, async (event) => {
    desktop.emit(event)
    await setImmediate()
    const isNearlyDone = event.type === 'opening' && event.done > NEARLY * event.total
    return isWanted() && (isNearlyDone || performance.now() < deadline)
  })
  const isWhole = () => frames.length > game.inputs.length
  if (!isWhole() && isWanted()) {
    const rest = await runJob('framesFrom', { game, from: frames.length }, (event) => {
      if (isWanted()) desktop.emit(event)
      return Promise.resolve(isWanted())
    })
    frames.push(...rest)
  }
  if (isWhole()) return frames
  throw new Refusal('cancelled', phrase('refusal.openingStopped'))
}

interface Opening {
  game: Game
  frames: Promise<Frame[]>
  waiting: number
}

export function openings(context: Context) {
  const underWay = new Set<Opening>()
  const find = (isIt: (game: Game) => boolean) =>
    underWay.values().find(({ game, waiting }) => waiting > 0 && isIt(game))

  function begin(game: Game): Opening {
    const frames = workOut(game, context, () => opening.waiting > 0)
    const opening: Opening = {
      game,
      waiting: 0,
      frames: frames.finally(() => underWay.delete(opening)),
    }
    underWay.add(opening)
    return opening
  }

  return {
    /** Every frame of a game. Asking again meanwhile starts no second worker. */
    allFrames: (game: Game): Promise<Frame[]> => {
      const opening = find((other) => isDeepStrictEqual(other, game)) ?? begin(game)
      opening.waiting++
      return opening.frames
    },

    /** The work ends once all who asked for it have left. */
    leave: (gameId: string): void => {
      const opening = find(({ id }) => id === gameId)
      if (opening) opening.waiting--
    },
  }
}
