import type { Frame } from '@shared/model/frames'
import { frameAt } from '../../engine/frames'
import { replay, type Playable } from '../../engine/replay'
import { pacer, type RunJob, type Work } from '../../work'
import { buildTables } from '../tables'

/** Milliseconds. Most games are done long before a worker could have started. */
const TIME_ON_MAIN = 1000
/** With this share done by then, a worker would take longer to start than the rest takes. */
const NEARLY = 0.8

/** A game's frames from one on. Past its `timeAllowed`, it gives those that it has so far. */
async function framesFrom(
  { game, from, timeAllowed = Infinity }: { game: Playable; from: number; timeAllowed?: number },
  work: Work,
): Promise<Frame[]> {
  const replayed = replay(game)
  const total = game.inputs.length + 1
  const [pause, deadline] = [pacer(), performance.now() + timeAllowed]
  const frames: Frame[] = []
  for (let done = from; done < total; done++) {
    if (work.isDue()) await work.report({ done, total })
    if (performance.now() > deadline && done < NEARLY * total) break
    await pause()
    frames.push(frameAt(replayed, done))
  }
  return frames
}

export const PLAY_JOBS = { framesFrom }

/** Main works in slices, and hands the rest of a long game to the worker. */
export async function allFrames(game: Playable, runJob: RunJob<typeof PLAY_JOBS>, work: Work) {
  await buildTables(game, game.seats.length)
  work.signal.throwIfAborted()
  const frames = await framesFrom({ game, from: 0, timeAllowed: TIME_ON_MAIN }, work)
  if (frames.length > game.inputs.length) return frames
  return frames.concat(await runJob('framesFrom', { game, from: frames.length }, work))
}
