import { setImmediate } from 'node:timers/promises'
import type { Frame } from '@shared/frames'
import type { Game } from '@shared/game'
import { framesFrom } from '../engine/longGame'
import type { Context } from './context'

/** Milliseconds. Most games are done long before a worker could have started. */
const TIME_ON_MAIN = 1000
/** With this share done by then, a worker would take longer to start than the rest takes. */
const NEARLY = 0.8

/** Main works in slices, and hands the rest of a long game to the worker. */
async function workOut(game: Game, { desktop, runJob }: Context): Promise<Frame[]> {
  const deadline = performance.now() + TIME_ON_MAIN
  const first = await framesFrom({ game, from: 0 }, (event) => {
    desktop.emit(event)
    const isNearlyDone = event.type === 'opening' && event.done > NEARLY * event.total
    return setImmediate(isNearlyDone || performance.now() < deadline)
  })
  if (first.length > game.inputs.length) return first
  const rest = await runJob('framesFrom', { game, from: first.length }, (event) => {
    desktop.emit(event)
    return Promise.resolve(true)
  })
  return first.concat(rest)
}

const underWay = new Map<string, Promise<Frame[]>>()

/** Every frame of a game. Asking again meanwhile starts no second worker. */
export function allFrames(game: Game, context: Context): Promise<Frame[]> {
  const key = JSON.stringify(game)
  const frames = underWay.get(key) ?? workOut(game, context).finally(() => underWay.delete(key))
  underWay.set(key, frames)
  return frames
}
