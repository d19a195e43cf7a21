import { FACES } from '@shared/faces'
import type { Input } from '@shared/game'
import type { MudRules } from '@shared/games/mud'
import { item, range } from '@shared/lists'

const cycle = (faces: number[], count: number) =>
  range(count).map((die) => item(faces, die % faces.length))

/** A throw that scores, one where all but two dice stick, another that scores, and the last. */
export function demonstration({ dice, stuckFaces }: MudRules): Input<'mud'>[] {
  const safeFaces = FACES.filter((face) => !stuckFaces.includes(face))
  const left = Math.min(2, dice - 1)
  const throws = [
    cycle(safeFaces, dice),
    [...cycle(safeFaces, left), ...cycle(stuckFaces, dice - left)],
    cycle(safeFaces.toReversed(), left),
    cycle(stuckFaces, left),
  ]
  return throws.filter(({ length }) => length > 0).map((faces) => ({ faces }))
}
