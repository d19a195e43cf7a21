import { INK, line, moved, oval, pair, patch, solid, WHITE, type Shape } from './shapes'
import type { Species } from './species'

const THROAT = '#7c2238'
const TONGUE = '#f7809b'

const openEye = [
  patch(oval(0, 0, 5.8, 7), INK),
  patch(oval(1.9, -2.7, 2.3) + oval(-2, 3, 1), WHITE),
]
const wideEye = moved('scale(1.2)', ...openEye)
const happyEye = [line('M-6 2.5Q0-7 6 2.5', INK, 3.4)]
const squeezedEye = [line('M-5-5L5 0L-5 4.5', INK, 3.4)]
const dizzyEye = [line('M0 0a2 2 0 0 1 3 2a4.2 4.2 0 0 1-8-2a6.4 6.4 0 0 1 12.6-1', INK, 2.3)]
const raisedEye = moved(
  'translate(2 -2.5)',
  patch(oval(0, 0, 5.6, 6.6), INK),
  patch(oval(2, -3.2, 2.3), WHITE),
)
const brow = (tilt: number, height: number) =>
  moved(`translate(0 ${-height}) rotate(${tilt})`, line('M-5 0q5-3.5 10 0', INK, 2.2))

/** The left eye and the right, each round its own centre. */
const EYES = {
  open: [openEye, openEye],
  wide: [
    [...wideEye, ...brow(-14, 15)],
    [...wideEye, ...brow(14, 15)],
  ],
  happy: [happyEye, happyEye],
  dizzy: [dizzyEye, moved('rotate(180)', ...dizzyEye)],
  raised: [
    [...raisedEye, ...brow(0, 14)],
    [...raisedEye, ...brow(8, 17)],
  ],
  wink: [wideEye, moved('scale(-1 1)', ...squeezedEye)],
} satisfies Record<string, [Shape[], Shape[]]>

export interface Face {
  eyes: keyof typeof EYES
  mouth: 'smile' | 'laugh' | 'oh' | 'hmm' | 'yuck'
}

export const CHEEKS = pair(patch(oval(-31, 13, 7, 4.8), '#ff97a3cc'))

/** Drawn about the line between the eyes, where a blink closes them. */
export function eyesOf({ eyes }: Face, apart: number): Shape[] {
  const [left, right] = EYES[eyes]
  return [...moved(`translate(${-apart})`, ...left), ...moved(`translate(${apart})`, ...right)]
}

export function mouthOf(face: Face, { y, width = 1, beak }: Species['mouth']): Shape[] {
  const half = 9.5 * width
  const bowl = (across: number, depth: number) =>
    `M${-across} 0Q0 2 ${across} 0C${across} ${depth} ${-across} ${depth} ${-across} 0Z`
  const depth = 14 + 4 * width
  const laugh = [
    patch(bowl(half, depth), THROAT),
    patch(oval(0, depth * 0.56, half / 2, 3.2), TONGUE),
  ]
  const closedBeak = beak && [solid(bowl(half * 1.1, 8 * width), beak)]
  const tongue = solid('M0 3h9v7a4.5 4.5 0 0 1-9 0Z', TONGUE)
  const mouths = beak
    ? {
        smile: closedBeak,
        hmm: closedBeak,
        yuck: [...moved('translate(0 3)', tongue), ...(closedBeak || [])],
        laugh: [solid(bowl(half + 3, depth + 4), beak), ...laugh],
        oh: [solid(bowl(half, 18), beak), patch(bowl(half - 3, 14), THROAT)],
      }
    : {
        smile: [line(`M${-half * 0.85} 0Q0 ${7 * width} ${half * 0.85} 0`, INK, 2.5)],
        hmm: [line(`M${-half / 2} 3Q${half / 4} 5 ${half * 0.8} 0`, INK, 2.5)],
        yuck: [tongue, line(`M${-half - 3} 4q${half / 2}-6 ${half}-1t${half + 6}-1`, INK, 2.8)],
        laugh,
        oh: [patch(oval(0, 5, 4.4, 5.2), THROAT)],
      }
  return moved(`translate(0 ${y})`, ...(mouths[face.mouth] || []))
}
