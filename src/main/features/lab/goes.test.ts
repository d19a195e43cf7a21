import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { KINDS } from '@shared/games'
import { ANY_RULES } from '../../testing/games'
import { exactShares, possibleUpTo } from './goes'

test.each(KINDS)('a result of %s is possible exactly when it has a chance', async (kind) => {
  await fc.assert(
    fc.property(ANY_RULES[kind], (rules) => {
      const hasChance = exactShares({ kind, rules, seats: 1 }).map((share) => share > 0)
      expect(possibleUpTo({ kind, rules, seats: 1 }, 40)).toEqual(hasChance.slice(0, 41))
    }),
    { numRuns: 40 },
  )
})
