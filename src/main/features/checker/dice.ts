import { range, sum } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { FACES } from '@shared/model/game'

/**
 * Each test asks how much likelier some bad dice make the throws than fair ones do. Fair dice reach
 * this ratio at most 1 time in as many, however the game decides when to stop (Ville's inequality).
 * So three tests wrong them less than 1 time in 10,000.
 */
const RATIO = 33_000

/** With fewer dice than this, even a face that never comes up proves nothing. */
export const ENOUGH_DICE = Math.ceil(Math.log(6 * RATIO) / Math.log(6 / 5))

/** Against a die whose six chances could be anything, all equally likely. */
function logRatioOfBias(counts: number[]): number {
  const logFactorial = (count: number) => sum(range(count, 1).map(Math.log))
  const total = sum(counts)
  return (
    sum(counts.map(logFactorial)) + logFactorial(5) - logFactorial(total + 5) + total * Math.log(6)
  )
}

/** What is wrong with the dice of these throws, if anything is beyond doubt. */
export function faultInDice(throws: number[][]): Phrase | undefined {
  const faces = throws.flat()
  const counts = FACES.map((face) => faces.filter((other) => other === face).length)
  const dice = faces.length
  const missing = FACES.filter((_, index) => counts[index] === 0)
  // A short output may well be of dice that were chosen, to try the program out.
  if (dice < ENOUGH_DICE) return undefined
  if (missing.length > 0)
    return phrase('check.fault.missingFace', { faces: { anyOf: missing }, dice })
  const isCopied = throws.every((faces) => new Set(faces).size === 1)
  if (isCopied && 6 ** (dice - throws.length) >= RATIO) return phrase('check.fault.copiedDice')
  if (logRatioOfBias(counts) >= Math.log(RATIO))
    return phrase('check.fault.biasedDice', { counts: { allOf: counts }, dice })
  return undefined
}
