import type { Input } from '@shared/game'

/** A plain move each, then a chance called right and one called wrong. */
export const demonstration = (): Input<'race'>[] => [
  ...[{ faces: [4] }, { faces: [5] }],
  ...[{ faces: [3] }, { guess: 'even' } as const, { faces: [2] }],
  ...[{ faces: [3] }, { guess: 'even' } as const, { faces: [5] }],
]
