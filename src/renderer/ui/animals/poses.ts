import type { Face } from './face'

export type Pose =
  'ready' | 'throw' | 'hope' | 'cheer' | 'splat' | 'clap' | 'hop' | 'slide' | 'think' | 'wave'

type Arm = [shoulder: number, elbow: number]

/** Where a pose comes to rest. Angles are in degrees: outwards for limbs, clockwise otherwise. */
export interface Stance extends Face {
  /** Left and right, as they are seen. */
  arms: [Arm, Arm]
  legs?: [number, number]
  tilt?: number
  lean?: number
  /** How far the body is above where it stands. */
  lift?: number
}

export const STANCES: Record<Pose, Stance> = {
  ready: {
    eyes: 'open',
    mouth: 'smile',
    arms: [
      [32, -24],
      [32, -24],
    ],
  },
  throw: {
    eyes: 'open',
    mouth: 'laugh',
    arms: [
      [55, -40],
      [108, 18],
    ],
    legs: [20, -4],
    tilt: -9,
    lean: 5,
  },
  hope: {
    eyes: 'wide',
    mouth: 'oh',
    arms: [
      [-22, -112],
      [-22, -112],
    ],
    legs: [-5, -5],
  },
  cheer: {
    eyes: 'happy',
    mouth: 'laugh',
    arms: [
      [116, 26],
      [116, 26],
    ],
    legs: [8, 8],
    tilt: -5,
  },
  splat: {
    eyes: 'squeezed',
    mouth: 'laugh',
    arms: [
      [80, 30],
      [72, 30],
    ],
    legs: [32, 3],
    tilt: 7,
    lean: 4,
  },
  clap: {
    eyes: 'happy',
    mouth: 'smile',
    arms: [
      [-4, -104],
      [-4, -104],
    ],
    tilt: 6,
  },
  hop: {
    eyes: 'open',
    mouth: 'laugh',
    arms: [
      [66, -26],
      [112, 26],
    ],
    legs: [34, 40],
    tilt: -4,
    lean: 7,
    lift: 12,
  },
  slide: {
    eyes: 'wink',
    mouth: 'laugh',
    arms: [
      [122, 26],
      [114, 30],
    ],
    legs: [96, 84],
    tilt: -6,
    lean: -15,
    lift: -18,
  },
  think: {
    eyes: 'raised',
    mouth: 'hmm',
    arms: [
      [48, -88],
      [-48, -122],
    ],
    tilt: 9,
  },
  wave: {
    eyes: 'open',
    mouth: 'laugh',
    arms: [
      [30, -24],
      [104, 44],
    ],
    tilt: -7,
    lean: -2,
  },
}
