import { sum } from '@shared/lists'
import { roundUp } from '../ui/charts/bins'

/** A worksheet's question, with its exact answer and the reason for it. */
export interface Prediction {
  ask: string
  /** To circle. Without any, the child writes a number. */
  choices?: string[]
  answer: string
  why: string
}

/** A column of a worksheet's block graph. The last has no end. */
export interface Block {
  first: number
  last: number
  share: number
  /** For a column that is not a range of numbers. */
  name?: string
}

const COLUMNS = 8

/** The smallest value with at least `share` of all results at or below it. */
export function quantile(shares: number[], share: number): number {
  let covered = 0
  return shares.findIndex((next) => (covered += next) >= share)
}

/** Equal columns over the usual results in all of `beside`. The first and last hold the extremes. */
export function blocksOf(shares: number[], beside = [shares]): Block[] {
  const low = Math.min(...beside.map((shares) => quantile(shares, 0.05)))
  const high = Math.max(...beside.map((shares) => quantile(shares, 0.9)))
  const width = roundUp((high - low) / (COLUMNS - 1))
  const start = low - (low % width)
  return Array.from({ length: COLUMNS }, (_, column) => {
    const first = column === 0 ? 0 : start + column * width
    const last = column === COLUMNS - 1 ? Infinity : start + (column + 1) * width - 1
    return { first, last, share: sum(shares.slice(first, last + 1)) }
  })
}
