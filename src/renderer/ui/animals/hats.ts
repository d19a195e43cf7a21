import { range } from '@shared/lists'
import type { Hat } from '@shared/model/player'
import { cord, INK, line, moved, oval, pair, patch, solid, WHITE, type Shape } from './shapes'

const GOLD = '#ffc83d'
const RED = '#ee5a48'
const TEAL = '#2fb0c0'
const STAR = 'M0-6L1.8-2L6-1.8L2.8 1.2L3.8 5.5L0 3.2L-3.8 5.5L-2.8 1.2L-6-1.8L-1.8-2Z'

const flower = (place: string, colour: string) =>
  moved(
    place,
    ...range(6).flatMap((petal) =>
      moved(`rotate(${petal * 60})`, solid(oval(0, -8, 5, 6.5), colour)),
    ),
    solid(oval(0, 0, 5), GOLD),
  )

/** Each is drawn up from where it meets the top of the head. */
export const HAT_SHAPES: Record<Hat | 'crown', Shape[]> = {
  party: moved(
    'rotate(8)',
    solid('M-20 1L0-44L20 1Q0 10-20 1Z', TEAL),
    patch('M-15.5-8Q2-4 12-16L9.3-22Q2-12-12.8-14ZM-9-23Q0-22 5.5-30.5L3.5-35Q0-29-6.8-28Z', WHITE),
    ...cord('M-19 1Q0 9 19 1', GOLD, 4),
    solid(oval(0, -45, 6.5), RED),
  ),
  flower: [
    ...cord('M-30 5Q0-8 30 5', '#58b04f', 3),
    ...pair(solid('M-28 4Q-42-4-43 9Q-34 13-28 4Z', '#58b04f')),
    ...flower('translate(-22 -2) scale(.78)', WHITE),
    ...flower('translate(22 -2) scale(.78)', '#c6a8ff'),
    ...flower('translate(0 -9) scale(1.1)', '#ff86b3'),
  ],
  pirate: moved(
    'rotate(-5)',
    solid('M-44 0Q-42-16-28-16Q-20-38 0-38T28-16Q42-16 44 0Q30 8 0 3Q-30 8-44 0Z', '#474258'),
    line('M-40-3Q-38-12-25-12Q-18-34 0-34T25-12Q38-12 40-3', GOLD, 2),
    line('M-11-11L11-2M11-11L-11-2', WHITE, 2.8),
    patch(oval(0, -20, 8, 7), WHITE),
    line('M-2.5-14h5', WHITE, 5),
    ...pair(patch(oval(-3.2, -20, 2), INK)),
  ),
  wizard: [
    solid(oval(0, 0, 37, 8), '#5546b8'),
    solid('M-22-2Q-14-26-4-44Q8-58 27-42Q15-44 12-37Q15-20 22-2Q0 6-22-2Z', '#6c5ce0'),
    line('M-20-4Q0 3 20-4', GOLD, 4),
    ...moved('translate(-4 -16) scale(1.2)', patch(STAR, GOLD)),
    ...moved('translate(4 -33) scale(.7)', patch(STAR, WHITE)),
    ...moved('translate(28 -39)', solid(STAR, GOLD)),
  ],
  topHat: moved(
    'rotate(-7)',
    solid('M-34-3Q0-9 34-3Q34 7 0 7T-34-3Z', '#474258'),
    solid('M-19-2L-23-39Q0-46 23-39L19-2Q0 3-19-2Z', '#57516b'),
    patch('M-20-12Q0-7 20-12L19-2Q0 3-19-2Z', RED),
    line('M-15-34l1.5 16', '#ffffff55', 3),
  ),
  sunHat: [
    solid('M-50 4Q-40-9 0-9T50 4Q44 11 28 8Q0 3-28 8Q-44 11-50 4Z', '#f3cf7e'),
    solid('M-25-3Q-25-29 0-29T25-3Q0 2-25-3Z', '#fadf9c'),
    patch('M-24-11Q0-6 24-11L25-3Q0 2-25-3Z', TEAL),
    line('M-11-20l3-3M-2-18l3-3M7-20l3-3', '#d3a851', 1.5),
    ...flower('translate(18 -8) scale(.62)', WHITE),
  ],
  propeller: [
    ...cord('M0-22v-12', '#aab4c0', 2),
    solid('M-28 4Q-28-24 0-24T28 4Q0-2-28 4Z', RED),
    patch('M0-23.2Q27-23 27.2 3L12 1Z', '#3f8fe0'),
    patch('M0-23.2Q-13-16-12 1H12Q13-16 0-23.2Z', GOLD),
    solid('M-30 4Q0-6 30 4Q28 9 22 8Q0 4-22 8Q-28 9-30 4Z', '#58b04f'),
    solid('M0-35Q-26-46-27-36Q-25-28 0-35Z', TEAL),
    solid('M0-35Q26-24 27-34Q25-42 0-35Z', RED),
    solid(oval(0, -35, 3.5), GOLD),
  ],
  crown: moved(
    'rotate(-6)',
    solid('M-23 2L-29-28L-13-15L0-35L13-15L29-28L23 2Q0 8-23 2Z', GOLD),
    line('M-22-3Q0 3 22-3', '#e6a417', 3),
    solid(oval(-29, -29, 4) + oval(0, -36, 4.5) + oval(29, -29, 4), '#ffe28f'),
    solid('M0-19L5-12L0-5L-5-12Z', RED),
    ...pair(patch(oval(-15, -8, 2.6), TEAL)),
  ),
}
