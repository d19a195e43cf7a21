import type { Kind, RulesOf, Variant } from '@shared/games'
import type { MudRules } from '@shared/games/mud'
import { item, range } from '@shared/lists'
import type { Frame } from '@shared/model/frames'
import { FACES, type Input } from '@shared/model/game'
import { framesOf } from '../../engine/frames'

const cycle = (faces: number[], count: number) =>
  range(count).map((die) => item(faces, die % faces.length))

/** A throw that scores, one where all but two dice stick, another that scores, and the last. */
function mud({ dice, stuckFaces }: MudRules): Input<'mud'>[] {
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

/** A plain move each, then a right guess and a wrong one. */
const race = (): Input<'race'>[] => [
  ...[{ faces: [4] }, { faces: [5] }],
  ...[{ faces: [3] }, { guess: 'even' } as const, { faces: [2] }],
  ...[{ faces: [3] }, { guess: 'even' } as const, { faces: [5] }],
]

/** For each game, inputs for two seats that show every rule in a few throws. */
const DEMONSTRATIONS: { [K in Kind]: (rules: RulesOf[K]) => Input<K>[] } = { mud, race }

export function demonstrationOf<K extends Kind>(variant: Variant<K>): Frame<K>[] {
  const inputs = DEMONSTRATIONS[variant.kind](variant.rules)
  return framesOf<K>({ ...variant, seats: ['', ''], inputs })
}
