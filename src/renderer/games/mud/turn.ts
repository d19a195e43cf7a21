import type { MudEvent, MudRules } from '@shared/games/mud'
import { item, range } from '@shared/lists'
import { FACES } from '@shared/model/game'
import type { GoStep } from '@shared/model/lab'
import type { Scene } from '../view'

/** The throws of one turn, as far as the cursor. */
export function throwsOf({ past }: Scene<'mud'>, turn: number): MudEvent[] {
  const start = past.findLastIndex(({ event }) => !event || event.turn < turn)
  return past.slice(start + 1).flatMap(({ event }) => event ?? [])
}

/** How many times the turn's last die has been thrown and stayed free. */
export const survivals = (scene: Scene<'mud'>, turn: number): number =>
  throwsOf(scene, turn).filter(({ faces, points }) => faces.length === 1 && points > 0).length

export interface TableDie {
  face: number
  stuck: boolean
  /** It shows a face that sticks, though it may not have sunk yet. */
  doomed?: boolean
  /** Its place among the free dice, or among the stuck ones. */
  slot: number
}

/** Follows each die through a turn, so that the one that showed a 2 is the one that sinks. */
export function diceAfter(
  rules: MudRules,
  throws: MudEvent[],
  landing?: MudEvent | null,
): TableDie[] {
  const resting = FACES.findLast((face) => !rules.stuckFaces.includes(face)) ?? 6
  const dice = range(rules.dice).map((die): TableDie => ({
    face: resting,
    stuck: false,
    slot: die,
  }))
  let sunk = 0
  for (const event of landing ? [...throws, landing] : throws) {
    let free = 0
    dice
      .filter(({ stuck }) => !stuck)
      .forEach((die, index) => {
        die.face = item(event.faces, index)
        die.doomed = item(event.stuck, index)
        die.stuck = die.doomed && event !== landing
        die.slot = die.stuck ? sunk++ : free++
      })
  }
  return dice
}

/** A pupil's dice after some throws. Dice keep their places, and stuck dice their faces. */
export function trayAfter(dice: number, beats: GoStep[]): { face: number; isStuck: boolean }[] {
  const tray = range(dice).map(() => ({ face: 6, isStuck: false }))
  for (const { faces, stuck } of beats) {
    const thrown = tray.filter(({ isStuck }) => !isStuck)
    faces.forEach((face, die) =>
      Object.assign(item(thrown, die), { face, isStuck: stuck.includes(die) }),
    )
  }
  return tray
}
