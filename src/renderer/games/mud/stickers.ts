import type { StickerId } from '@shared/games'
import { range } from '@shared/lists'
import { cord, INK, line, oval, pair, patch, solid, WHITE } from '../../ui/animals/shapes'
import {
  around,
  at,
  die,
  GOLD,
  ground,
  laugh,
  LEAF,
  MUD,
  NIGHT,
  pig,
  PINK,
  RED,
  SKY,
  smile,
  sparkle,
  TEAL,
  VIOLET,
  WOOD,
  type Art,
} from '../../ui/stickers/art'

const drop = [solid('M0-6Q5 1 3 3.5T-3 3.5T0-6Z', MUD)]
const bubble = [solid(oval(0, 0, 5), '#dff6ff'), line('M-2.5-1Q-2-2.5-.5-2.7', '#fff', 1.2)]
const coin = [solid(oval(0, 0, 6), GOLD), line('M0-2.5v5', '#d99a12', 1.6)]
const zero = oval(0, 0, 4.5, 7)
const muddyDie = (face: number) => die(face, '#e2c39b')

export const art: Record<StickerId<'mud'>, Art> = {
  mudBath: {
    backdrop: SKY,
    shapes: [
      ground(30, TEAL),
      ...at(0, -13, [...pig, patch('M-7-12Q0-17 7-12Q8-6 4-8Q2-3-1-8Q-7-6-7-12Z', MUD)], 1.35, -6),
      solid('M-33 8Q-35-3-25-2Q-19-7-13 2Q0 9 12 1Q19-8 25-2Q35-3 33 8Z', MUD),
      ...pair(...cord('M-19 30l-4 6', GOLD, 4)),
      solid('M-33 9H33Q33 32 14 32H-14Q-33 32-33 9Z', WHITE),
      ...cord('M-35 9H35', WHITE, 4),
      solid('M8 5H24V15Q21 20 19 14Q18 27 14 22V14Q8 16 8 5Z', MUD),
      ...at(-31, -17, drop, 0.9, 140),
      ...at(31, -19, drop, 0.9, -140),
    ],
  },
  fiveClean: {
    backdrop: TEAL,
    shapes: [
      ...at(-14, -12, die(6), 1, -10),
      ...at(14, -13, die(4), 1, 9),
      ...at(-26, 13, die(3), 0.95, -8),
      ...at(26, 13, die(1), 0.95, 10),
      ...at(0, 16, die(6)),
      ...at(0, -35, sparkle(), 1.4),
      ...at(35, -14, sparkle(GOLD), 1.1),
      ...at(-35, -14, bubble, 0.9),
      ...at(-24, -31, bubble, 0.6),
      ...at(-13, 37, bubble, 0.8),
      ...at(14, 37, sparkle(), 0.9),
    ],
  },
  lastDie: {
    backdrop: GOLD,
    shapes: [
      solid('M-50 26Q-35 18-20 25T15 24T50 24V50H-50Z', MUD),
      solid('M-11-9Q-28-4-40 11Q-30 9-27 18Q-19 13-8 19Z', RED),
      solid('M-20 33Q-17 22 2 22T23 33Q0 39-20 33Z', LEAF),
      ...cord('M-4 14v9h-3M8 14v9h3M15 3Q25 0 26-10', WHITE, 2.5),
      ...at(2, 1, [...die(0), ...smile], 1.3, -4),
      ...[-48, -16, 16, 48].flatMap((turn) => at(0, 2, at(0, -36, sparkle(RED), 1.25), 1, turn)),
    ],
  },
  allStuck: {
    backdrop: PINK,
    shapes: [
      solid(
        'M-32 26Q-30 12-39 6C-47-1-38-11-32-3Q-23 8-22-2Q-21-8-26-15C-32-26-18-30-15-19Q-12-6-7-10Q-4-13-6-25C-8-37 8-37 6-25Q4-13 7-10Q12-6 15-19C18-30 32-26 26-15Q21-8 22-2Q23 8 32-3C38-11 47-1 39 6Q30 12 32 26Z',
        MUD,
      ),
      ...at(-22, 17, muddyDie(2), 0.95, -22),
      ...at(22, 17, muddyDie(2), 0.95, 24),
      ...at(0, 9, muddyDie(5), 1.1, 5),
      solid('M-50 24Q-36 31-24 27T0 26T24 27T50 24V50H-50Z', MUD),
      line('M-18 36Q0 41 18 36', WOOD, 2),
      ...pair(...at(-15, -34, drop, 0.8, 160), ...at(-36, -19, drop, 0.7, 125)),
    ],
  },
  bigTurn: {
    backdrop: VIOLET,
    shapes: [
      solid('M-27 2L-30-20Q0-36 30-20L27 2Z', MUD),
      ...at(-8, -16, coin),
      ...at(-19, -4, coin),
      ...at(-11, -7, coin),
      ...at(20, -4, coin),
      ...at(14, -11, coin),
      ...at(2, -10, die(6), 0.8, 14),
      solid('M-30 1H30L27 31H-27Z', WOOD),
      ...cord('M-30 1H30', GOLD, 3),
      ...pair(line('M-23 5L-22 29', GOLD, 3)),

      ...at(-38, -6, sparkle()),
      ...at(38, -8, sparkle(), 1.1),
      ...at(0, -38, sparkle(GOLD), 1.1),
    ],
    number: {
      western: [line('M-5 24V10L-13 20H-2', WHITE, 3.2), ...at(8, 17, [line(zero, WHITE, 3.2)])],
      arabic: [line('M-2 9Q-15 13-4 16Q-17 26 0 24M9 16.5v1', WHITE, 3.2)],
    },
  },
  longTurn: {
    backdrop: LEAF,
    shapes: [
      ...range(12).flatMap((hour) => at(0, 0, at(0, -37, die((hour % 6) + 1), 0.55), 1, hour * 30)),
      ...cord('M8-20A22 22 0 1 0 21-6', GOLD, 4),
      solid('M16-17L28-7L14-2Z', GOLD),
      ...at(-1, 1, [...die(0), ...laugh], 0.95, -12),
    ],
  },
  comeback: {
    backdrop: SKY,
    shapes: [
      ground(20),
      line('M-44-4h11M-41 4h9M-40-12h9', WHITE, 2.5),
      ...cord('M-13 8L-23 16M11 8L19 17', '#b8dc6a', 6),
      ...cord('M15 3L24-5', '#b8dc6a', 7),
      solid(oval(29, -9, 10, 9), '#b8dc6a'),
      patch(oval(30, -12, 1.6, 2), INK),
      line('M29-5Q33-3 36-7', INK, 1.3),
      solid('M-25 8Q-25-19-3-19T19 8Z', '#3d9a5b'),
      line(
        'M-10-9H4L8 0L4 7M-10-9L-14 0L-10 7M-10-9L-13-16M4-9L7-16M8 0H17M-14 0H-23',
        '#26693c',
        1.4,
      ),
      ...cord('M-25 8H19', GOLD, 3),
      ...cord('M-31 21Q-28 24-22 24H21Q27 24 30 21', RED, 3),
      ...pair(solid(oval(-16, 31, 4.5), WHITE)),
      solid('M-14-28H4V-24L15-31L4-38V-34H-14Z', GOLD),
    ],
  },
  staircase: {
    backdrop: '#ffe9a8',
    shapes: [
      ...[RED, GOLD, LEAF, TEAL, VIOLET].flatMap((colour, step) =>
        at(step * 16 - 32, 16 - step * 8.5, [
          solid('M-8 8H8V70H-8Z', colour),
          ...at(0, 0, die(step + 1), 0.64),
        ]),
      ),
      line('M-34 2Q-32-12-22-8Q-18-23-7-18Q-2-33 9-28', RED, 2),
      ...at(17, -32, sparkle(RED), 1.1),
    ],
  },
  owlEyes: {
    backdrop: NIGHT,
    shapes: [
      solid('M-31-8L-32-30L-16-23Q0-29 16-23L32-30L31-8Q40 20 28 50H-28Q-40 20-31-8Z', '#b57f52'),
      solid(oval(0, 41, 21, 22), '#fbe7c6'),
      line('M-10 29q3 4 6 0M4 29q3 4 6 0M-3 37q3 4 6 0', '#b57f52', 1.5),
      ...pair(...at(-14.5, -4, [...die(1), patch(oval(0, 0, 4), INK)], 1.1, -7)),
      solid('M-5 9Q0 5 5 9L0 19Z', GOLD),
      ...at(0, -37, sparkle(GOLD)),
    ],
  },
  fourAlike: {
    backdrop: PINK,
    shapes: [
      ...cord('M0 0Q-1 30 5 44', LEAF, 3),
      ...at(
        0,
        -1,
        around(4, [
          solid('M0 0Q-30-22-18-37Q-8-45 0-37Q8-45 18-37Q30-22 0 0Z', LEAF),
          ...at(0, -24, die(4), 0.72, 45),
        ]),
        1,
        45,
      ),
    ],
  },
  hundred: {
    backdrop: NIGHT,
    shapes: [
      solid(oval(16, -17, 24), '#ffe28f'),

      ...at(
        -15,
        16,
        [
          solid('M-5 12Q-7 22 0 30Q7 22 5 12Z', GOLD),
          ...pair(solid('M-8 0Q-17 7-15 18L-6 12Z', RED)),
          solid('M0-23Q15-8 7 14H-7Q-15-8 0-23Z', WHITE),
          solid('M0-23Q5-18 7.5-12H-7.5Q-5-18 0-23Z', RED),
          solid(oval(0, -2, 4.5), TEAL),
        ],
        1,
        40,
      ),
      ...at(-27, -21, sparkle()),
      ...at(26, 24, sparkle(), 1.1),
      ...at(7, 37, sparkle(GOLD), 0.6),
    ],
    number: {
      western: [
        line('M1-21L4-24V-10', MUD, 2.8),
        ...[14.5, 27.5].flatMap((x) => at(x, -17, [line(zero, MUD, 2.8)])),
      ],
      arabic: [line('M4-25Q7-18 7-9M17-17v1M27-17v1', MUD, 3.8)],
    },
  },
}
