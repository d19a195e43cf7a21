import { sum } from '@shared/lists'

/** The chance of each whole number, from 0. */
export type Distribution = readonly number[] | Float64Array

/** Where an endless tail is cut. All that is dropped adds up to less than 1e-14. */
export const NEGLIGIBLE = 1e-17

/** No value has any chance. */
export const IMPOSSIBLE = new Float64Array()

/** Reading past the end of a typed array would slow every later read at that place. */
export const chanceOf = (distribution: Float64Array, value: number): number =>
  value < distribution.length ? (distribution[value] ?? 0) : 0

/** Adds a share of one distribution to another, moved up by `shift`. */
export function addInto(
  target: Float64Array,
  source: Float64Array,
  shift: number,
  weight: number,
): void {
  for (let value = 0; value < source.length; value++) {
    target[value + shift] = (target[value + shift] ?? 0) + weight * (source[value] ?? 0)
  }
}

export function chanceBelow(distribution: Distribution, value: number): number {
  let total = 0
  for (let below = 0; below < value && below < distribution.length; below++) {
    total += distribution[below] ?? 0
  }
  return total
}

/** Summed from the tail itself: one minus the rest would lose a small chance to rounding. */
export function chanceAtLeast(distribution: Distribution, value: number): number {
  let total = 0
  for (let above = distribution.length - 1; above >= value; above--) {
    total += distribution[above] ?? 0
  }
  return Math.min(1, Math.max(total, NEGLIGIBLE))
}

/** The chance of each value or a higher one. */
export function tailsOf(distribution: Float64Array): Float64Array {
  let tail = 0
  return distribution
    .toReversed()
    .map((chance) => (tail += chance))
    .reverse()
}

export function mean(distribution: Distribution): number {
  let total = 0
  distribution.forEach((chance, value) => (total += chance * value))
  return total
}

/** The lowest value that at least half of all outcomes stay within. */
export function median(distribution: Distribution): number {
  let total = 0
  return Math.max(
    0,
    distribution.findIndex((chance) => (total += chance) >= 0.5 - 1e-12),
  )
}

/** The middle of a sample, given how often it has each value. Two middle values are averaged. */
export function sampleMedian(counts: readonly number[]): number {
  const middle = (sum(counts) + 1) / 2
  const valueAt = (place: number) => {
    let seen = 0
    return counts.findIndex((count) => (seen += count) >= place)
  }
  return (valueAt(Math.floor(middle)) + valueAt(Math.ceil(middle))) / 2
}
