import { range, sum } from '@shared/lists'

export interface Bin {
  first: number
  last: number
  share: number
}

/** How many values a chart needs to show all but the thinnest tail. */
export function reach(shares: number[]): number {
  let covered = 0
  return shares.findIndex((share) => (covered += share) >= 0.998) + 1 || shares.length
}

/** How many of the first values are too rare to show. */
function thinStart(shares: number[]): number {
  let covered = 0
  return Math.max(
    0,
    shares.findIndex((share) => (covered += share) > 0.002),
  )
}

/** The first `values` shares, grouped into bars. */
function bins(shares: number[], values: number, size: number): Bin[] {
  return range(Math.ceil(values / size)).map((bin) => ({
    first: bin * size,
    last: (bin + 1) * size - 1,
    share: sum(shares.slice(bin * size, (bin + 1) * size)),
  }))
}

/** The least of 1, 2, 5, 10, 20 and so on that is at least this much. */
export function roundUp(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)))
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10)
}

/** At most `most` bars, over all but the thinnest tail at each end, and over every value in `held`. */
export function usualBins(shares: number[], held: number[], most: number): Bin[] {
  const low = Math.min(thinStart(shares), ...held)
  const high = Math.max(reach(shares) - 1, ...held)
  // Bars begin at multiples of their size, which can take one more.
  const size = roundUp((high - low + 1) / (most - 1))
  return bins(shares, high + 1, size).filter(({ last }) => last >= low)
}

export const binName = ({ first, last }: Bin): string =>
  first === last ? `${first}` : `${first}–${last}`
