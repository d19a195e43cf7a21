import type { StickerId } from '@shared/games'
import { range } from '@shared/lists'
import { cord, INK, line, oval, pair, patch, solid, WHITE } from '../../ui/animals/shapes'
import {
  at,
  die,
  duck,
  frog,
  GOLD,
  ground,
  LEAF,
  MUD,
  NIGHT,
  pig,
  PINK,
  RED,
  SKY,
  sparkle,
  TEAL,
  VIOLET,
  WOOD,
  type Art,
} from '../../ui/stickers/art'

const stone = [solid(oval(0, 0, 12, 5), '#eadfc8')]
const tick = [solid(oval(0, 0, 9), LEAF), line('M-4.5 0L-1.5 3.5L4.5-3.5', WHITE, 2.6)]
const heart = [solid('M0 7Q-12-2-7-7Q-3-10 0-5Q3-10 7-7Q12-2 0 7Z', RED)]
const belly = (fill: string) => solid(oval(0, 18, 10, 10), fill)

export const art: Record<StickerId<'race'>, Art> = {
  leapfrog: {
    backdrop: SKY,
    shapes: [
      ground(28),
      line('M-36 22Q-36 8-30-2M36 22Q36 8 30-2', WHITE, 2.2),
      line('M31 17L36 23L41 16', WHITE, 2.2),
      ...at(0, 29, duck, 1.05),
      ...pair(...cord('M-5-4L-18-8L-25 3L-30 2M-6-12L-22-22', '#63c466', 4)),
      solid(oval(0, -8, 9.5, 10), '#63c466'),
      patch(oval(0, -6, 5.5, 6), '#e4f7b8'),
      ...at(0, -25, frog),
    ],
  },
  sharedStone: {
    backdrop: '#ffe9a8',
    shapes: [
      ground(18, TEAL),
      solid(oval(0, 27, 32, 11), '#eadfc8'),
      ...at(-14, -1, [belly(PINK), ...pig], 1.05, 6),
      ...at(15, -1, [belly('#ffdf5e'), ...duck], 1.05, -6),
      ...at(0, -30, heart, 1.15),
    ],
  },
  bigLeap: {
    backdrop: TEAL,
    shapes: [
      ground(24),
      ...range(6).flatMap((space) => at(space * 12.4 - 31, 29, stone, 0.45)),
      line('M-36 21Q-34 0-21-11M36 21Q34 0 21-11', GOLD, 3),
      line('M29 15L36 22L41 13', GOLD, 3),
      ...at(
        0,
        -11,
        [
          ...pair(solid('M-10-8Q-16-30-7-30Q0-28-2-10Z', WHITE), line('M-7-14L-8-24', PINK, 2.5)),
          line('M-6 13L6 16L-6 19L6 22L-6 25L4 28', INK, 1.8),
          ...at(0, 2, die(6), 1.05),
        ],
        1,
        10,
      ),
    ],
  },
  bigSlide: {
    backdrop: '#ffe9a8',
    shapes: [
      solid('M50-22Q22-14 8 8T-50 30V50H50Z', LEAF),
      ...cord('M50-19Q22-11 8 11T-50 33', MUD, 7),
      line('M17-25L29-31M20-16L32-23', WOOD, 2.2),
      ...at(
        -6,
        -13,
        [
          ...pair(...cord('M-7 16L-21 6', PINK, 4)),
          ...cord('M-3 24L-19 27M3 26L-12 34', RED, 5),
          belly(PINK),
          ...pig,
        ],
        1.05,
        12,
      ),
      patch(oval(-35, 14, 3) + oval(-40, 5, 2) + oval(-31, 5, 1.5), MUD),
    ],
  },
  backToStart: {
    backdrop: '#7d8ff0',
    shapes: [
      ground(26),
      ...at(-19, 27, stone, 1.3),
      ...cord('M-24 26V-8', WHITE, 2),
      solid('M-23-9L-4-2L-23 6Z', RED),
      line('M4 27Q40 24 38-6T-18-24', WHITE, 2.6),
      line('M-15-32L-20-22L-9-21', WHITE, 2.6),
      ...at(
        14,
        -2,
        [
          solid(
            'M-15-18Q10-14 16-4Q18 0 15 4Q8 16-13 20Q-19 17-13 13Q2 7 5 0Q0-7-16-11Q-21-16-15-18Z',
            GOLD,
          ),
          line('M-5-15L-7-9M1-12L-2-6M-4 17L-6 11M3 14L0 8', RED, 2),
        ],
        0.95,
      ),
    ],
  },
  doorstep: {
    backdrop: SKY,
    shapes: [
      ground(24),
      solid('M-7-8H35V27H-7Z', WHITE),
      solid('M-14-7L14-33L42-7Z', RED),
      solid('M2 27V9Q2-1 12-1T22 9V27Z', TEAL),
      solid(oval(17, 14, 1.8) + oval(14, -16, 4), GOLD),
      ...at(-21, 30, stone, 1.2),
      ...cord('M-16 17L-2 10', '#ffdf5e', 4),
      ...at(-22, 3, [belly('#ffdf5e'), ...duck], 0.92),
      line('M4 5L7 2M5 10H10M4 15L7 18', WHITE, 1.6),
    ],
  },
  threeCalls: {
    backdrop: VIOLET,
    shapes: [
      solid(
        'M-28-27H28Q38-27 38-17V-7Q38 3 28 3H16L8 13L6 3H-28Q-38 3-38-7V-17Q-38-27-28-27Z',
        WHITE,
      ),
      ...[-22, 0, 22].flatMap((x) => at(x, -12, tick, 1.05)),
      ...at(-7, 29, frog, 1.2, -6),
      ...at(28, 22, sparkle(GOLD), 1.2),
    ],
  },
  echo: {
    backdrop: '#ff9d5c',
    shapes: at(
      0,
      0,
      [
        line('M40-5Q47-14 39-19Q33-20 35-14', '#2f7a3b', 2.2),
        solid('M-45 0Q-30-22 0-22T43-4Q32 24 0 24T-45 0Z', '#2f7a3b'),
        ...[-23, 0, 23].flatMap((x) => at(x, -2, die(4, '#e4f7b8'), 0.88)),
        solid('M-45 0Q-28 13 0 13T43-4Q32 25 0 25T-45 0Z', LEAF),
      ],
      1,
      -16,
    ),
  },
  crystalBall: {
    backdrop: NIGHT,
    shapes: [
      solid('M-15 20H15L23 37H-23Z', GOLD),
      solid(oval(0, -5, 30), '#d5c4ff'),
      line('M-24-11Q-21-25-8-29', WHITE, 2.5),
      ...[-14, 5].flatMap((y) => [-9.5, 9.5].flatMap((x) => at(x, y, tick, 0.88))),
      ...at(-37, 12, sparkle(GOLD)),
      ...at(37, 10, sparkle()),
      ...at(29, -29, sparkle(GOLD), 0.8),
    ],
  },
}
