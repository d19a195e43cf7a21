import { sum } from '@shared/lists'
import type { DiceCheck } from '@shared/records'

/** The chi-square test needs at least five expected throws of each face. */
const FEWEST_DICE = 30

/** With five degrees of freedom, fair dice exceed these 1 time in 20 and 1 time in 1,000. */
const UNEVEN = 11.0705
const VERY_UNEVEN = 20.515

/** Standard deviations that one count leaves 1 time in 120, so any of six about 1 time in 20. */
const BAND_WIDTH = 2.6383

export function checkDice(counts: number[]): DiceCheck {
  const total = sum(counts)
  const expected = total / 6
  const chiSquare = total && sum(counts.map((count) => (count - expected) ** 2 / expected))
  const margin = BAND_WIDTH * Math.sqrt((total * 5) / 36)
  const band = {
    low: Math.max(0, Math.ceil(expected - margin)),
    high: Math.floor(expected + margin),
  }
  return { counts, total, band, chiSquare, verdict: verdictOf(total, chiSquare) }
}

function verdictOf(total: number, chiSquare: number): DiceCheck['verdict'] {
  if (total < FEWEST_DICE) return 'too-few'
  if (chiSquare > VERY_UNEVEN) return 'very-uneven'
  return chiSquare > UNEVEN ? 'uneven' : 'fair'
}
