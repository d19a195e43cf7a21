import type { Face } from './face'

export type Pose =
  'ready' | 'throw' | 'hope' | 'cheer' | 'splat' | 'clap' | 'hop' | 'slide' | 'think' | 'wave'

type Arm = [shoulder: number, elbow: number]

/** Where a pose comes to rest. Angles are in degrees: outwards for limbs, clockwise otherwise. */
export interface Stance extends Face {
  /** Left and right are as they are seen. */
  left: Arm
  right: Arm
  legs?: [number, number]
  tilt?: number
  lean?: number
  /** How far the body is above where it stands. */
  lift?: number
}

export const STANCES: Record<Pose, Stance> = {
  ready: { eyes: 'open', mouth: 'smile', left: [34, -30], right: [24, -56] },
  throw: {
    eyes: 'open',
    mouth: 'laugh',
    left: [55, -40],
    right: [112, 16],
    legs: [22, -4],
    tilt: -11,
    lean: 5,
  },
  hope: { eyes: 'wide', mouth: 'oh', left: [-26, -118], right: [-26, -118], legs: [-5, -5] },
  cheer: {
    eyes: 'happy',
    mouth: 'laugh',
    left: [122, 22],
    right: [126, 22],
    legs: [8, 8],
    tilt: -3,
  },
  // Sat down in the mud with a bump.
  splat: {
    eyes: 'dizzy',
    mouth: 'yuck',
    left: [16, 6],
    right: [16, 6],
    legs: [84, 84],
    tilt: 13,
    lift: -19,
  },
  clap: { eyes: 'happy', mouth: 'smile', left: [-14, -94], right: [-14, -94], tilt: 6 },
  hop: {
    eyes: 'open',
    mouth: 'laugh',
    left: [66, -26],
    right: [116, 22],
    legs: [34, 40],
    tilt: -4,
    lean: 7,
    lift: 12,
  },
  slide: {
    eyes: 'wink',
    mouth: 'laugh',
    left: [116, 24],
    right: [126, 24],
    legs: [92, 92],
    tilt: -4,
    lean: -17,
    lift: -13,
  },
  think: { eyes: 'raised', mouth: 'hmm', left: [48, -88], right: [-52, -120], tilt: 9 },
  wave: { eyes: 'open', mouth: 'laugh', left: [34, -30], right: [108, 52], tilt: -9, lean: -2 },
}

/** A shoulder rises with its arm, which lets a short arm clear a big head. */
export function shrugOf(shoulder: number): string {
  const rise = Math.max(0, shoulder - 70) / 7
  return `${-rise}px ${-rise}px`
}
