import { item, range, sum } from '@shared/lists'
import { t } from '@shared/messages'
import type { Frame } from '@shared/model/frames'
import { leadTaken } from '../../../games/story'

export interface Swing {
  at: number
  seat: number
  /** How the thrower's chance of winning changed. */
  change: number
}

export interface Turn {
  seat: number
  /** The frames before and after it. */
  from: number
  to: number
  gain: number
}

/** The three throws that moved their thrower's chance most, in the order that they happened. */
export function turningPoints(frames: Frame[]): Swing[] {
  return frames
    .flatMap(({ at, event, chances }) => {
      if (!event) return []
      const change =
        item(chances.win, event.seat) - item(item(frames, at - 1).chances.win, event.seat)
      return Math.abs(change) > 1e-9 ? [{ at, seat: event.seat, change }] : []
    })
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, 3)
    .sort((a, b) => a.at - b.at)
}

const isGuess = ({ input }: Frame) => input !== null && 'guess' in input

/** The frames that show a throw. A throw that settles a guess includes the guess and its cause. */
export function momentAt(frames: Frame[], at: number): number[] {
  const length = isGuess(item(frames, at - 1)) ? 3 : 1
  return range(length, at + 1 - length)
}

/** The frames worth watching: the turning points, the last change of lead, and the finish. */
export function highlightsOf(frames: Frame[]): number[] {
  const end = item(frames, -1)
  const decided = frames.find(({ chances }) => chances.win.includes(1)) ?? end
  const moments = [...turningPoints(frames), leadTaken({ past: frames, frame: end }), decided, end]
  const shown = moments.flatMap(({ at }) => (at > 0 ? momentAt(frames, at) : []))
  return [...new Set(shown)].sort((a, b) => a - b)
}

/** The start, and the frame after each throw, so that a throw's number is its index. */
export const throwFrames = (frames: Frame[]): Frame[] => frames.filter((frame) => !isGuess(frame))

/** How many throws lead up to a frame. A guess is an input, but not a throw. */
const throwNumber = (frames: Frame[], at: number): number =>
  throwFrames(frames).findLastIndex((frame) => frame.at <= at)

export function placeInGame(frames: Frame[], at: number): string {
  const [number, total] = [throwNumber(frames, at), throwFrames(frames).length - 1]
  return t('review.place', { isCall: isGuess(item(frames, at)), number, total })
}

export const lowestPoint = (frames: Frame[], seat: number): Frame =>
  frames.reduce((low, frame) =>
    item(frame.chances.win, seat) < item(low.chances.win, seat) ? frame : low,
  )

export function turnsOf(frames: Frame[]): Turn[] {
  const turns: Turn[] = []
  for (const { at, event, scores } of frames) {
    if (!event) continue
    const { seat, turn } = event
    const from = turns[turn]?.from ?? at - 1
    turns[turn] = {
      seat,
      from,
      to: at,
      gain: item(scores, seat) - item(item(frames, from).scores, seat),
    }
  }
  return turns
}

/** Between two players, the first one's share of the result. A draw counts as half. */
export const lead = ({ chances }: Frame): number => item(chances.win, 0) + chances.draw / 2

/** The chances of all seats before this one. */
export const stackedBelow = ({ chances }: Frame, seat: number): number =>
  sum(chances.win.slice(0, seat))
