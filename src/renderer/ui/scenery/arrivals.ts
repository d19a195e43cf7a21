// How each thing that comes to the meadow looks, and where it stands.
import { range } from '@shared/lists'
import type { Arrival } from '@shared/model/meadow'
import {
  cord,
  imageOf,
  INK,
  line,
  oval,
  pair,
  patch,
  solid,
  WHITE,
  type Shape,
} from '../animals/shapes'
import {
  around,
  at,
  GOLD,
  LEAF,
  MUD,
  PINK,
  RED,
  SKY,
  sparkle,
  TEAL,
  VIOLET,
  WOOD,
} from '../stickers/art'

interface Scenery {
  /** Percent across, and percent down the grass. Above the grass it is negative. */
  place: [x: number, y: number]
  /** In the field's units. */
  size: number
  /** In a square of 100, standing on the origin. */
  shapes: Shape[]
}

const ORANGE = '#f68a2b'
const STONE = '#c9c6d6'
const STRAW = '#f2cf6b'
const eye = (x: number, y: number) => patch(oval(x, y, 2.2), INK)

const duck = [
  solid('M-20-18Q-10-12 2-16L16-14Q20 0 0 0T-20-18Z', '#ffdf5e'),
  solid('M17-26l10 3-10 4Z', ORANGE),
  solid(oval(10, -23, 9), '#ffdf5e'),
  eye(12, -25),
  line('M-10-9q6 5 12-1', '#d9a520', 2),
]
const sunflower = (height: number) => [
  ...cord(`M0-2V${-height}`, LEAF, 2),
  solid('M0-16Q2-30 15-28Q13-16 0-16Z', LEAF),
  ...at(0, -height, [...around(10, [solid(oval(0, -12, 4, 7), GOLD)]), solid(oval(0, 0, 8), MUD)]),
]
const toadstool = [
  solid('M-7-28h14l3 26q-10 3-20 0Z', WHITE),
  solid('M-26-26Q-24-54 0-54T26-26Q0-20-26-26Z', RED),
  patch(oval(-12, -35, 4.5) + oval(3, -45, 4) + oval(13, -33, 4), WHITE),
]
const butterfly = (colour: string) => [
  ...pair(solid('M0 0Q-10-26-21-14T0 0Q-20 4-14 14T0 0Z', colour), patch(oval(-12, -10, 3), WHITE)),
  line('M0-8V10M0-8l-4-8M0-8l4-8', INK, 2),
]
const wheel = (x: number, radius: number) => [
  solid(oval(x, -radius - 1, radius), INK),
  patch(oval(x, -radius - 1, radius / 2), GOLD),
]
const tower = (x: number, height: number) => [
  solid(`M${x - 11}-1V${-height}h22V-1Z`, STONE),
  solid(`M${x - 14} ${-height}l14-22 14 22Z`, VIOLET),
  patch(`M${x - 3} ${18 - height}v-7a3 3 0 0 1 6 0v7Z`, INK),
]
const cloud = [patch(oval(-6, 0, 7) + oval(6, 0, 7) + oval(0, -6, 7), '#fff')]

/** From the back to the front. */
export const SCENERY: Record<Arrival, Scenery> = {
  rainbow: {
    place: [27, -22],
    size: 19,
    shapes: [
      ...[RED, ORANGE, GOLD, LEAF, TEAL, VIOLET].map((colour, band) =>
        line(`M${band * 3 - 44}-8a1 1 0 0 1 ${88 - band * 6} 0`, colour, 3.3),
      ),
      ...pair(...at(-36, -8, cloud)),
    ],
  },
  balloon: {
    place: [74.5, -52],
    size: 8,
    shapes: [
      line('M-10-30l3 16M10-30l-3 16', MUD, 2),
      solid('M-11-30C-56-66-26-98 0-98S56-66 11-30Z', RED),
      solid('M-4-30C-22-66-12-98 0-98S22-66 4-30Z', GOLD),
      solid('M-9-15h18l-2 14h-14Z', WOOD),
    ],
  },
  kite: {
    place: [23.5, -58],
    size: 7,
    shapes: [
      line('M0-36Q14-22-2-16T-8-2', MUD, 2),
      ...[
        at(6, -25, pair(solid('M0 0l-8-5v10Z', RED))),
        at(-11, -9, pair(solid('M0 0l-8-5v10Z', TEAL))),
      ].flat(),
      ...at(
        0,
        -36,
        [solid('M0 0-24-40 0-60 24-40Z', RED), patch('M0 0V-60L24-40H-24Z', GOLD)],
        1,
        12,
      ),
    ],
  },
  rocket: {
    place: [6, -54],
    size: 7,
    shapes: at(
      -8,
      -44,
      [
        solid('M-9 22Q0 62 9 22Z', ORANGE),
        ...pair(solid('M-14 0Q-30 12-26 30L-10 20Z', RED)),
        solid('M0-50Q28-18 12 24H-12Q-28-18 0-50Z', WHITE),
        solid('M0-50Q10-40 14-28H-14Q-10-40 0-50Z', RED),
        solid(oval(0, -8, 8), TEAL),
      ],
      0.9,
      30,
    ),
  },
  dragon: {
    place: [88, -30],
    size: 9,
    shapes: [
      solid('M-6-44-26-86-14-78-6-88 2-76 12-80 8-44Z', VIOLET),
      ...cord('M-8-26v10M8-26v10', LEAF, 6),
      solid('M-48-52Q-34-36-16-44T20-54L26-40Q18-20-8-22T-48-52Z', LEAF),
      solid('M20-66l-3-12 10 8Z', GOLD),
      solid('M16-56Q18-72 32-66L46-60Q50-48 34-47T16-56Z', LEAF),
      eye(30, -60),
      line('M34-52q5 2 9-1', INK, 1.6),
      line('M-12-28Q6-24 18-38', GOLD, 4),
    ],
  },
  castle: {
    place: [10, -3],
    size: 10,
    shapes: [
      ...tower(0, 74),
      solid('M-30-1V-44h10v6h8v-6h8v6h8v-6h8v6h8v-6h10V-1Z', STONE),
      ...pair(...tower(-34, 54)),
      solid('M-9-1v-16a9 9 0 0 1 18 0v16Z', MUD),
    ],
  },
  windmill: {
    place: [21, 12],
    size: 10,
    shapes: [
      solid('M-18-1l6-56h24l6 56Z', WHITE),
      solid('M-14-56Q0-80 14-56Z', RED),
      solid('M-6-1v-12a6 6 0 0 1 12 0v12Z', MUD),
      ...at(
        0,
        -60,
        [
          ...around(4, [solid('M0-8v-36h11v32Z', STRAW), line('M0 0v-45', MUD, 2.5)]),
          solid(oval(0, 0, 4), MUD),
        ],
        1,
        38,
      ),
    ],
  },
  barn: {
    place: [38, 4],
    size: 8,
    shapes: [
      solid('M-38-1V-44L-26-66 0-78 26-66 38-44V-1Z', '#d9543c'),
      line('M-43-40-28-68 0-81 28-68 43-40', MUD, 6),
      line('M-16-3v-32h32v32ZM-16-35l32 32M16-35-16-3', WHITE, 3),
      solid(oval(0, -54, 7), STRAW),
    ],
  },
  tent: {
    place: [64, 10],
    size: 7,
    shapes: [
      line('M0-64v-22', MUD, 2.5),
      solid('M0-86l18 6-18 6Z', RED),
      solid('M-46-1 0-66 46-1Z', ORANGE),
      solid('M-16-1 0-46 16-1Z', MUD),
      solid('M0-46Q-8-16-26-10L-16-1Z', GOLD),
    ],
  },
  tractor: {
    place: [51, 14],
    size: 6.5,
    shapes: [
      ...cord('M28-42v-18', INK, 3),
      solid('M-36-22V-72H-2L4-44H42V-18Z', '#2f7fd1'),
      solid('M-30-66h23l4 20h-27Z', SKY),
      ...wheel(-22, 22),
      ...wheel(31, 13),
    ],
  },
  swing: {
    place: [80.5, 20],
    size: 7,
    shapes: [
      line('M-12-78v54M12-78v54', MUD, 2),
      ...pair(...cord('M-44-4-30-80-24-4', WOOD, 3.5)),
      ...cord('M-36-80h72', WOOD, 4),
      ...cord('M-15-23h30', RED, 4),
    ],
  },
  scarecrow: {
    place: [27, 40],
    size: 7,
    shapes: [
      ...cord('M0-3v-50', WOOD, 3),
      ...pair(line('M-30-52l-10-5M-30-51h-12M-30-50l-10 6', STRAW, 3)),
      solid('M-32-58h64v14H14l3 22h-34l3-22h-18Z', TEAL),
      patch('M2-38h9v9h-9Z', RED),
      solid(oval(0, -69, 13), '#f7dcae'),
      ...pair(eye(-5, -70)),
      line('M-5-63q5 4 10 0', INK, 1.6),
      solid('M-22-76l12-5 4-15h12l4 15 12 5Z', MUD),
    ],
  },
  cow: {
    place: [44.5, 42],
    size: 6.5,
    shapes: [
      ...cord('M-28-24v20M-16-24v20M6-24v20M17-24v20', WHITE, 5),
      line('M-36-46q-10 6-8 20', INK, 2.5),
      solid('M-24-56h36q12 0 12 14v22h-60v-22q0-14 12-14Z', WHITE),
      patch(oval(-19, -43, 10, 8) + oval(3, -31, 8, 7), INK),
      ...at(28, -54, [
        ...pair(solid('M-6-12l-5-12 9 8Z', STRAW), solid(oval(-15, -8, 6, 3.5), INK)),
        solid(oval(0, 0, 13, 16), WHITE),
        solid(oval(0, 11, 12, 8), PINK),
        ...pair(eye(-5, -3), patch(oval(-4, 11, 1.4), INK)),
      ]),
    ],
  },
  sheep: {
    place: [58, 38],
    size: 5.5,
    shapes: [
      line('M-22-20v17M-10-20v17M6-20v17M16-20v17', INK, 5),
      ...range(9).map((curl) =>
        solid(oval(Math.cos(curl * 0.7) * 25 - 4, Math.sin(curl * 0.7) * 14 - 40, 12), '#fff'),
      ),
      patch(oval(-4, -40, 29, 19), '#fff'),
      solid(oval(32, -48, 12, 15) + oval(17, -56, 7, 3.5), '#5a4a42'),
      patch(oval(28, -51, 2.4) + oval(38, -51, 2.4) + oval(32, -63, 9, 6), '#fff'),
    ],
  },
  beehive: {
    place: [73, 46],
    size: 4.5,
    shapes: [
      ...cord('M-22-4v-10h44v10', WOOD, 4),
      ...[30, 29, 24, 15].map((half, ring) => solid(oval(0, -26 - ring * 14, half, 10), STRAW)),
      patch('M-7-17a7 9 0 0 1 14 0Z', MUD),
      ...[
        [-36, -76],
        [34, -86],
      ].flatMap(([x = 0, y = 0]) =>
        at(x, y, [
          solid(oval(0, -7, 4, 5), '#fff'),
          solid(oval(0, 0, 9, 6), GOLD),
          line('M-3-5v10M3-5v10', INK, 2.4),
        ]),
      ),
    ],
  },
  treeHouse: {
    place: [88, 48],
    size: 13,
    shapes: [
      solid('M-9-1Q-4-20-7-44H7Q4-20 9-1Z', MUD),
      patch(oval(0, -74, 25) + oval(-24, -58, 22) + oval(24, -58, 22), '#4f9a47'),
      line('M14-38l4 36M23-38l4 36M15-30h9M16-21h9M17-12h9', WOOD, 2),
      solid('M-17-40v-22h34v22Z', '#e9b877'),
      solid('M-22-61 0-79 22-61Z', RED),
      solid('M2-40v-14h9v14Z', MUD),
      solid(oval(-8, -52, 4), SKY),
      ...cord('M-25-39h50', WOOD, 2),
    ],
  },
  butterflies: {
    place: [75, 70],
    size: 5.5,
    shapes: [
      ...at(-22, -66, butterfly(ORANGE), 1.05, -18),
      ...at(24, -30, butterfly(VIOLET), 0.95, 20),
    ],
  },
  pond: {
    place: [19, 94],
    size: 17,
    shapes: [
      solid('M-48-14Q-48-28-14-29T42-25Q54-16 42-7T-8-1-48-14Z', '#6cc3ea'),
      line('M-34-11q4-2 8 0t8 0M8-6q4-2 8 0t8 0', '#d9f3ff', 1.2),
      solid('M34-12l6-1.5a6.5 3 0 1 0-1 3.5Z', LEAF),
      ...at(33, -14, sparkle(PINK), 0.6),
    ],
  },
  boat: {
    place: [22.5, 86],
    size: 4.5,
    shapes: [
      line('M0-22v-72', MUD, 3),
      solid('M4-90Q36-60 38-30H4Z', WHITE),
      solid('M-4-76V-30H-32Z', GOLD),
      solid('M-42-23H42L28-2H-28Z', RED),
    ],
  },
  ducks: {
    place: [16.5, 88],
    size: 7,
    shapes: [...at(18, -3, duck, 1.1), ...at(-17, -2, duck, 0.55), ...at(-38, -4, duck, 0.5)],
  },
  sunflowers: {
    place: [81, 90],
    size: 8,
    shapes: [
      ...at(-24, 0, sunflower(52)),
      ...at(26, 0, sunflower(44), 0.9),
      ...at(3, 0, sunflower(78)),
    ],
  },
  toadstools: {
    place: [30.5, 98],
    size: 5,
    shapes: [...at(-12, 0, toadstool, 1.3), ...at(28, 0, toadstool, 0.75)],
  },
  hedgehog: {
    place: [71, 96],
    size: 5,
    shapes: [
      line('M-20-8v5M10-8v5', MUD, 6),
      solid('M8-40Q26-32 42-16Q26-6 0-8Z', '#f2d2a4'),
      solid(
        'M-38-8l-8-10 8-4-6-12 11-1-2-13 12 3 3-13 9 8 8-10 4 12 12-4-2 12 10 2-9 8q-12 10-8 22Z',
        '#8a5a33',
      ),
      eye(25, -23),
      patch(oval(43, -16, 4), INK),
    ],
  },
  snail: {
    place: [76, 99],
    size: 4,
    shapes: [
      line('M30-38l-4-16M36-38l6-15', MUD, 2.4),
      solid('M-46-2Q-30-16 20-16L24-36Q34-46 41-34Q44-2 22-2Z', '#d8e08a'),
      solid(oval(-6, -36, 27), PINK),
      line('M-6-36a5 5 0 0 1 8 3a11 11 0 0 1-21-4a17 17 0 0 1 32-3', '#b0537a', 3),
      eye(35, -32),
    ],
  },
}

export const pictureOf = (arrival: Arrival): string =>
  imageOf(SCENERY[arrival].shapes, { x: -50, y: -100, width: 100, height: 100 })
