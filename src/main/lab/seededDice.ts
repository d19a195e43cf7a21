import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Drawing a number is the slowest step, so each one is read as this many digits in base 6. */
const FACES_PER_DRAW = 11
const LARGEST_DRAW = 6 ** FACES_PER_DRAW - 1

/** Gives one die after another, from the `first`. No two share any of their faces. */
export function seededDice(seed: number, first = 0): () => () => number {
  const source = xoroshiro128plus(seed)
  for (let skipped = 0; skipped < first; skipped++) source.jump()
  return () => {
    // This also scatters nearby seeds, which start with nearly the same state.
    source.jump()
    const generator = source.clone()
    let digits = 0
    let left = 0
    return () => {
      if (left-- === 0) {
        digits = uniformInt(generator, 0, LARGEST_DRAW) | 0
        left = FACES_PER_DRAW - 1
      }
      const face = (digits % 6) + 1
      digits = (digits / 6) | 0
      return face
    }
  }
}
