import type { Beat } from '@shared/experiment'
import { item, range } from '@shared/lists'

/** A pupil's dice after some throws. Each keeps its place, and a stuck one its face. */
export function trayAfter(dice: number, beats: Beat[]): { face: number; isStuck: boolean }[] {
  const tray = range(dice).map(() => ({ face: 6, isStuck: false }))
  for (const { faces, stuck } of beats) {
    const thrown = tray.filter(({ isStuck }) => !isStuck)
    faces.forEach((face, die) =>
      Object.assign(item(thrown, die), { face, isStuck: stuck.includes(die) }),
    )
  }
  return tray
}
