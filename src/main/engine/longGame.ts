import type { Report } from '@shared/events'
import type { Frame } from '@shared/frames'
import type { Game } from '@shared/game'
import { frameAt, replay } from './fold'

/** Milliseconds of work between reports, which are main's chance to answer other requests. */
const SLICE = 20

/** A game's frames from one on. If it is told to stop, it gives those that it has so far. */
export async function framesFrom(
  { game, from }: { game: Game; from: number },
  report: Report,
): Promise<Frame[]> {
  const replayed = replay(game)
  const total = game.inputs.length + 1
  const frames: Frame[] = []
  let reported = performance.now()
  for (let done = from; done < total; done++) {
    if (performance.now() - reported > SLICE) {
      if (!(await report({ type: 'opening', gameId: game.id, done, total }))) break
      reported = performance.now()
    }
    frames.push(frameAt(replayed, done))
  }
  return frames
}
