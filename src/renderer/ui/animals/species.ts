import type { Token } from '@shared/model/player'
import {
  BIB,
  CLOTH,
  cord,
  edgeOf,
  FUR,
  INK,
  line,
  moved,
  oval,
  pair,
  patch,
  SHINE,
  solid,
  TRIM,
  WHITE,
  type Shape,
} from './shapes'

/** The head is drawn round its own centre, and the tail from its root. */
export interface Species {
  fur: string
  trim: string
  bib: string
  /** The outline of a head that is not the usual oval. */
  skull?: string
  /** The left one. */
  ear?: Shape[]
  /** On top of the head, unless a hat is. */
  crest?: Shape[]
  /** Under the eyes and mouth. */
  markings?: Shape[]
  /** Over the mouth. */
  muzzle?: Shape[]
  chest?: Shape[]
  tail?: Shape[]
  hasWings?: boolean
  eyes?: { x: number; y: number }
  mouth: { y: number; width?: number; beak?: string }
  hatAt?: number
}

const PINK = '#f9a8bd'
const BILL = '#fb8f2d'
const SOOT = '#4d4858'

const whiskers = pair(line('M-39 12l-17-3M-39 18l-16 4', edgeOf(TRIM), 1.5))
const stubTail = [solid(oval(7, 3, 8.5), TRIM)]
const nose = (y: number, colour: string) => [
  patch(`M-7 ${y}q0-4 7-4t7 4q-2 6-7 6t-7-6z`, colour),
  patch(oval(-2, y - 1.4, 2.4, 1.1), SHINE),
]

export const SPECIES: Record<Token | 'former', Species> = {
  pig: {
    fur: '#fbb9d0',
    trim: '#f298bb',
    bib: '#fee0ea',
    ear: [
      solid('M-40-19Q-56-48-46-57Q-22-57-12-36Z', TRIM),
      patch('M-37-28Q-46-45-42-50Q-29-49-22-37Z', '#dd6c9f'),
    ],
    muzzle: [
      solid(oval(0, 8, 15.5, 11), TRIM),
      ...pair(patch(oval(-5.5, 8.5, 2.5, 3.8), '#8e3159')),
    ],
    tail: cord('M0 2q20 3 21-9q0-7-6-6q-6 3-1 10q6 7 15-1', TRIM, 3.4),
    mouth: { y: 24 },
  },
  duck: {
    fur: '#ffdf5e',
    trim: '#fbc837',
    bib: '#fff3b8',
    crest: [
      solid('M-6-38Q-19-46-15-52Q-8-53-4-47Q-5-61 2-61Q8-58 5-47Q11-54 17-50Q18-44 6-38Z', TRIM),
    ],
    muzzle: [
      solid('M-21 13Q-21 9-14 8Q-8 1 0 1T14 8Q21 9 21 13Q14 19 0 19T-21 13Z', BILL),
      ...pair(patch(oval(-4, 7, 1.2, 1.6), '#a8500f')),
    ],
    tail: [solid('M0 10Q26 10 29-16Q23-15 20-10Q20-18 16-21Q12-10 0-10Z', TRIM)],
    hasWings: true,
    mouth: { y: 16, width: 1.25, beak: BILL },
  },
  frog: {
    fur: '#55c06a',
    trim: '#3fa85a',
    bib: '#e6f7bb',
    skull:
      'M-41-21A18 18 0 1 1-9-39Q0-40 9-39A18 18 0 1 1 41-21Q51-10 51 6C51 30 26 40 0 40S-51 30-51 6Q-51-10-41-21Z',
    markings: [
      ...pair(patch(oval(-24.5, -29, 12.5), WHITE), patch(oval(-5, -2, 1.6), edgeOf(TRIM))),
      patch(oval(0, -24, 3) + oval(-5, -17, 2) + oval(5, -16, 2.4), TRIM),
    ],
    eyes: { x: 24, y: -29 },
    mouth: { y: 10, width: 2 },
    hatAt: -45,
  },
  fox: {
    fur: '#f7913a',
    trim: '#e5741f',
    bib: '#fff6e8',
    skull:
      'M0-41C26-41 44-26 46-4Q48 5 55 10L49 13L52 19Q30 41 0 41T-52 19L-49 13L-55 10Q-48 5-46-4C-44-26-26-41 0-41Z',
    ear: [
      solid('M-43-14Q-53-48-43-65Q-20-57-10-36Z', FUR),
      patch('M-38-25Q-44-44-40-54Q-27-48-21-35Z', '#6b3414'),
    ],
    markings: [
      patch(
        'M0 40Q-29 40-50.8 18.8L-47.8 12.6L-53 9.8Q-22-6 0 13Q22-6 53 9.8L47.8 12.6L50.8 18.8Q29 40 0 40Z',
        BIB,
      ),
    ],
    muzzle: nose(13, INK),
    tail: [
      solid('M-2 10Q52 14 44-50Q10-42 2-12Z', FUR),
      patch('M43.3-49Q45.5-31 41-18L36-27L30-24L29-33L21-38Q30-46 43.3-49Z', BIB),
    ],
    mouth: { y: 23 },
  },
  cat: {
    fur: '#b4abc6',
    trim: '#9589ad',
    bib: '#f7f2fb',
    ear: [
      solid('M-45-10Q-50-40-41-56Q-24-52-11-37Z', FUR),
      patch('M-39-22Q-42-38-38-47Q-28-43-22-35Z', PINK),
    ],
    markings: [
      line('M0-37v13M-10-36l2 9M10-36l-2 9', TRIM, 4),
      ...pair(line('M-44-6l8 2', TRIM, 3.5)),
      patch(oval(0, 19, 19, 15), BIB),
    ],
    muzzle: [
      patch('M-5 8q5-2 10 0q0 4-5 7q-5-3-5-7z', '#e8688f'),
      line('M0 14v4', INK, 1.8),
      ...whiskers,
    ],
    tail: [...cord('M0 4Q28 6 27-16T36-42', FUR, 9), line('M29-36q3-4 7-6', BIB, 9)],
    mouth: { y: 20 },
  },
  owl: {
    fur: '#b9835a',
    trim: '#966240',
    bib: '#fbe9c8',
    ear: [solid('M-42-16Q-53-30-52-43L-45-41L-46-53Q-34-42-14-38Z', TRIM)],
    markings: [
      patch('M0-17C-12-36-42-28-41-2C-40 20-18 31 0 31S40 20 41-2C42-28 12-36 0-17Z', BIB),
      ...pair({ ...solid(oval(-19, -5, 13.5), WHITE), stroke: '#f4b73c', width: 2.6 }),
    ],
    muzzle: [solid('M-8 8Q0 0 8 8Q6 16 0 20Q-6 16-8 8Z', '#f9ae2e')],
    chest: [line('M-13-52q4 6 8 0M3-52q4 6 8 0M-5-43q4 6 8 0', TRIM, 2)],
    tail: [solid('M0-8L24 2Q25 7 19 8Q21 14 13 13Q11 18 0 10Z', TRIM)],
    hasWings: true,
    eyes: { x: 19, y: -5 },
    mouth: { y: 14, width: 0.7, beak: '#f9ae2e' },
  },
  rabbit: {
    fur: '#f6ecdf',
    trim: '#e6d5c1',
    bib: '#ffffff',
    ear: moved(
      'rotate(-10 -18 -34)',
      solid(oval(-19, -54, 12, 29), FUR),
      patch(oval(-19, -54, 5.5, 21), PINK),
    ),
    markings: [patch(oval(0, 19, 18, 14), BIB)],
    muzzle: [
      { ...patch('M-4 20.5h8v7q-4 1.5-8 0z', WHITE), stroke: INK, width: 1.3 },
      patch('M-5 8q5-2 10 0q0 4-5 7q-5-3-5-7z', '#e8688f'),
      line('M0 14v6', INK, 1.6),
    ],
    tail: [
      solid('M4-6a6 6 0 0 1 10-4a6 6 0 0 1 8 7a6 6 0 0 1-2 11a6 6 0 0 1-11 3a7 7 0 0 1-5-17z', BIB),
    ],
    mouth: { y: 18.5 },
  },
  bear: {
    fur: '#c48a54',
    trim: '#a86f3f',
    bib: '#f3d9b1',
    ear: [solid(oval(-34, -33, 16), FUR), patch(oval(-34, -33, 9), BIB)],
    markings: [patch(oval(0, 17, 20, 17), BIB)],
    muzzle: [line('M0 14v5', INK, 1.8), ...nose(9, INK)],
    tail: stubTail,
    mouth: { y: 20 },
  },
  panda: {
    fur: '#fcf9f3',
    trim: SOOT,
    bib: '#ece6dc',
    ear: [solid(oval(-34, -33, 16), TRIM), patch(oval(-34, -33, 8), '#ffffff22')],
    markings: pair(
      ...moved('rotate(28 -20 -5)', patch(oval(-20, -4, 13, 16), TRIM)),
      patch(oval(-19, -6, 7.8, 8.6), WHITE),
    ),
    muzzle: [line('M0 15v5', INK, 1.8), ...nose(11, INK)],
    tail: stubTail,
    mouth: { y: 22 },
  },
  mouse: {
    fur: '#c9c4c6',
    trim: '#aea7ac',
    bib: '#f6f0ee',
    ear: [solid(oval(-39, -33, 24), FUR), patch(oval(-39, -33, 16.5), PINK)],
    markings: [patch('M0 2Q8 2 18 20Q18 35 0 35T-18 20Q-8 2 0 2Z', BIB)],
    muzzle: [
      patch(oval(0, 11, 5.5, 4.8), '#e8688f'),
      patch(oval(-1.6, 9.4, 1.8, 1.2), SHINE),
      ...whiskers,
    ],
    tail: cord('M0 6Q30 12 28-10T40-32q6 1 5 7', PINK, 3),
    mouth: { y: 21 },
  },
  robot: {
    fur: '#b3c7d8',
    trim: '#8aa2b8',
    bib: '#e6f6fb',
    skull: 'M-24-39h48q21 0 21 21v37q0 21-21 21h-48q-21 0-21-21v-37q0-21 21-21z',
    ear: [solid('M-42-13h-6q-6 0-6 6v14q0 6 6 6h6z', TRIM)],
    crest: [
      ...cord('M0-38v-15', TRIM, 3),
      solid(oval(0, -57, 6.5), '#f2604d'),
      patch(oval(-2, -59, 2), SHINE),
    ],
    markings: [
      solid('M-23-24h46q15 0 15 15v26q0 15-15 15h-46q-15 0-15-15v-26q0-15 15-15z', BIB),
      patch(oval(-22, -31.5, 1.8) + oval(22, -31.5, 1.8), edgeOf(TRIM)),
    ],
    chest: [
      patch(oval(-10, -47, 3.6), '#f2604d'),
      patch(oval(0, -47, 3.6), '#ffc83d'),
      patch(oval(10, -47, 3.6), '#49ad55'),
    ],
    tail: [...cord('M0 0h18', TRIM, 4), solid('M17 0c-6-18 14-18 7 0c7 18-13 18-7 0z', CLOTH)],
    mouth: { y: 13, width: 1.2 },
  },
  former: { fur: '#cfcbc5', trim: '#b7b2ab', bib: '#e9e6e1', mouth: { y: 14 } },
}
