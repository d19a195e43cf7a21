// Without a GPU, Chromium drops sides of a CSS cube. So the cube is drawn flat, frame by frame.
import { item } from '@shared/lists'
import { FACES } from '@shared/model/game'
import { SPOT_RADIUS, spotsOf } from './spots'

/** A cube 100 wide needs this much room to turn in. */
export const ROOM = 170

const ROUNDING = 13
const EDGE = '#d9cab0'
const SPOT_COLOUR = '#2b2016'

/** How to turn the front into each side, in pairs of opposites. */
const SIDES = [
  [0, 0],
  [0, 180],
  [0, 90],
  [0, -90],
  [90, 0],
  [-90, 0],
] as const

/** The faces in the order of `SIDES`, with this one in front. Opposite faces add up to 7. */
const facesAround = (front: number): number[] =>
  [front, ...FACES.slice(0, 3).filter((face) => face !== front && face !== 7 - front)].flatMap(
    (face) => [face, 7 - face],
  )

/** Draws the cube, turned by `turn` from showing `front`, on a context whose origin is its centre. */
export function drawCube(context: CanvasRenderingContext2D, front: number, turn: DOMMatrix): void {
  const faces = facesAround(front)
  const visible = SIDES.map(([x, y], index) => ({
    side: turn.rotate(x, y, 0),
    face: item(faces, index),
  })).filter(({ side }) => side.m33 > 0.01)

  // A smaller cube under a thick round pen is the rounded body.
  const half = 50 - ROUNDING
  context.fillStyle = context.strokeStyle = EDGE
  context.lineWidth = 2 * ROUNDING
  context.lineJoin = 'round'
  for (const { side } of visible) {
    context.beginPath()
    for (const [x, y] of [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ] as const) {
      const corner = side.transformPoint({ x: x * half, y: y * half, z: half })
      context.lineTo(corner.x, corner.y)
    }
    context.closePath()
    context.fill()
    context.stroke()
  }

  for (const { side, face } of visible) {
    context.save()
    context.transform(side.m11, side.m12, side.m21, side.m22, side.m31 * 47, side.m32 * 47)
    // The light comes from the front and above.
    context.fillStyle = `hsl(43 ${45 + 50 * side.m33}% ${87 + 11 * side.m33 - 4 * side.m32}%)`
    context.beginPath()
    context.roundRect(-45, -45, 90, 90, 18)
    context.fill()
    context.fillStyle = SPOT_COLOUR
    for (const { x, y } of spotsOf(face)) {
      context.beginPath()
      context.arc(x - 50, y - 50, SPOT_RADIUS, 0, 2 * Math.PI)
      context.fill()
    }
    context.restore()
  }
}
