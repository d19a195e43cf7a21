import { sum } from '@shared/lists'
import type { DiceSource } from '@shared/model/game'
import type { DiceCheck } from '@shared/model/lab'
import type { Database } from '../../storage/database'

/** The chi-square test needs at least five expected throws of each face. */
const FEWEST_DICE = 30

/** Dice are called uneven when fair ones would be as uneven less often than this. */
const UNEVEN = 1 / 20
const VERY_UNEVEN = 1 / 1000

/** Past this chi-square the chance is below 1e-15, and lost in rounding. */
const LARGEST_CHI_SQUARE = 80

/** Standard deviations that one count leaves 1 time in 120, so any of six about 1 time in 20. */
const BAND_WIDTH = 2.6383

/** Every die thrown counts, in unfinished games too: leaving some out could only bias the check. */
export function faceCounts(db: Database, dice: DiceSource, playerIds?: string[]): number[] {
  const [row = {}] = db.all<Record<string, number>>(
    `SELECT total(ones), total(twos), total(threes), total(fours), total(fives), total(sixes)
     FROM totals WHERE dice = ?1
       AND (?2 IS NULL OR player IN (SELECT value FROM json_each(?2)))`,
    dice,
    playerIds ? JSON.stringify(playerIds) : null,
  )
  return Object.values(row)
}

export function checkDice(counts: number[]): DiceCheck {
  const total = sum(counts)
  const expected = total / 6
  const chiSquare = total && sum(counts.map((count) => (count - expected) ** 2 / expected))
  const margin = BAND_WIDTH * Math.sqrt((total * 5) / 36)
  const band = {
    low: Math.max(0, Math.ceil(expected - margin)),
    high: Math.floor(expected + margin),
  }
  const chance = chanceOfExceeding(chiSquare)
  return { counts, total, band, chiSquare, chance, verdict: verdictOf(total, chance) }
}

/** The upper tail for five degrees of freedom, by the series of the incomplete gamma function. */
function chanceOfExceeding(chiSquare: number): number {
  if (chiSquare > LARGEST_CHI_SQUARE) return 0
  const half = chiSquare / 2
  let term = (Math.exp(-half) * half ** 2.5) / ((15 / 8) * Math.sqrt(Math.PI))
  let below = 0
  for (let divisor = 3.5; below + term > below; divisor++) {
    below += term
    term *= half / divisor
  }
  return Math.max(0, 1 - below)
}

function verdictOf(total: number, chance: number): DiceCheck['verdict'] {
  if (total < FEWEST_DICE) return 'too-few'
  if (chance < VERY_UNEVEN) return 'very-uneven'
  return chance < UNEVEN ? 'uneven' : 'fair'
}
