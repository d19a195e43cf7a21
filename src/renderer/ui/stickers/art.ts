import { range } from '@shared/lists'
import { INK, line, moved, oval, pair, patch, solid, WHITE, type Shape } from '../animals/shapes'
import { spotsOf } from '../dice/spots'

/** A sticker's drawing, on a disc of radius 48 around the origin. */
export interface Art {
  backdrop: string
  shapes: Shape[]
  /** A number in the drawing, in each kind of digit. */
  number?: { western: Shape[]; arabic: Shape[] }
}

export const GOLD = '#ffc83d'
export const RED = '#ee5a48'
export const PINK = '#ffa9c6'
export const TEAL = '#2fb0c0'
export const SKY = '#a9def5'
export const NIGHT = '#39407f'
export const VIOLET = '#a98bee'
export const LEAF = '#58b04f'
const GRASS = '#a5d66f'
export const MUD = '#7d502a'
export const WOOD = '#c58a4e'

/** Puts a drawing's origin at a point, scaled and turned clockwise about it. */
export const at = (x: number, y: number, shapes: Shape[], scale = 1, turn = 0): Shape[] =>
  moved(`translate(${x} ${y}) rotate(${turn}) scale(${scale})`, ...shapes)

/** Copies of a drawing, turned evenly about the origin. */
export const around = (count: number, shapes: Shape[]): Shape[] =>
  range(count).flatMap((copy) => at(0, 0, shapes, 1, (copy * 360) / count))

/** 24 wide. Face 0 is blank. */
export const die = (face: number, fill = WHITE, spots = INK): Shape[] => [
  solid('M-7-12H7Q12-12 12-7V7Q12 12 7 12H-7Q-12 12-12 7V-7Q-12-12-7-12Z', fill),
  ...spotsOf(face).map(({ x, y }) => patch(oval((x - 50) / 4, (y - 50) / 4, 2.3), spots)),
]

export const sparkle = (fill = WHITE): Shape[] => [
  patch('M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6Z', fill),
]

export const smile: Shape[] = [
  ...pair(patch(oval(-5, -2, 1.6, 2), INK), patch(oval(-8.5, 2.5, 2.2, 1.5), '#ff7f9caa')),
  line('M-3 3Q0 6.5 3 3', INK, 1.4),
]

export const laugh: Shape[] = [
  ...pair(line('M-7.5-1Q-5-5-2.5-1', INK, 1.4)),
  patch('M-4 2H4Q4 8 0 8T-4 2Z', '#7a2434'),
]

/** Each of these heads is about 30 wide. */
export const pig: Shape[] = [
  ...pair(solid('M-14-4Q-18-14-14-18Q-7-17-3-11Z', '#f58db3')),
  solid(oval(0, 0, 15, 13.5), PINK),
  ...pair(line('M-10-3Q-7.5-7-5-3', INK, 1.5)),
  solid(oval(0, 2, 5.5, 4), '#f58db3'),
  ...pair(patch(oval(-2, 2, 0.9, 1.5), '#8d2b52')),
  line('M-3.5 8.5Q0 11 3.5 8.5', INK, 1.3),
]

export const duck: Shape[] = [
  solid('M-2-12Q-7-20-2-19Q0-22 2-18Q7-20 2-12Z', GOLD),
  solid(oval(0, 0, 14.5, 13.5), '#ffdf5e'),
  ...pair(patch(oval(-6, -3, 1.8, 2.3), INK)),
  solid('M-8 4Q0-2 8 4Q0 11-8 4Z', '#f68a2b'),
]

export const frog: Shape[] = [
  solid(oval(0, 1, 16, 11.5), '#63c466'),
  ...pair(
    solid(oval(-8, -9, 6), '#63c466'),
    patch(oval(-8, -9, 4), WHITE),
    patch(oval(-7.5, -9, 2), INK),
  ),
  patch('M-8 1H8Q7 9 0 9T-8 1Z', '#7a2434'),
]

export const ground = (top: number, fill = GRASS): Shape =>
  patch(`M-50 ${top + 4}Q0 ${top - 4} 50 ${top + 4}V50H-50Z`, fill)
