import { setImmediate } from 'node:timers/promises'
import type { Frame } from '@shared/frames'
import type { Game } from '@shared/game'
import { framesFrom } from '../engine/longGame'
import type { Context } from './context'

/** Milliseconds. Most games are done long before a worker could have started. */
const TIME_ON_MAIN = 1000

/** Every frame of a game. Main works in slices, and hands the rest of a long one to the worker. */
export async function allFrames(game: Game, { desktop, runJob }: Context): Promise<Frame[]> {
  const deadline = performance.now() + TIME_ON_MAIN
  const first = await framesFrom({ game, from: 0 }, (event) => {
    desktop.emit(event)
    return setImmediate(performance.now() < deadline)
  })
  if (first.length > game.inputs.length) return first
  const rest = await runJob('framesFrom', { game, from: first.length }, (event) => {
    desktop.emit(event)
    return Promise.resolve(true)
  })
  return first.concat(rest)
}
