import type { Luck } from '@shared/model/frames'
import type { LuckChart, Scene } from './view'

export const turnsPlayed = ({ frame }: Scene): number => (frame.event?.round ?? 0) + 1

/** Where a game ends at a goal, winners all score about the same, so the chart counts turns. */
export const turnsChart = (
  scene: Scene,
  { turnsToFinish = [], turnsTaken = [] }: Luck,
  words: { measure: string; notThere: string },
): LuckChart => ({
  measure: words.measure,
  shares: turnsToFinish,
  results: turnsTaken,
  openEnd: turnsTaken.includes(null)
    ? { least: turnsPlayed(scene) + 1, label: words.notThere }
    : undefined,
})
