import { item, range, sum } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { FACES } from '@shared/model/game'
import { isWithin, PIPS } from '../fields/line'
import { note, seen, type Game, type Note, type Turn } from './game'

/**
 * Each test asks how much likelier some bad dice make the rolls than fair ones do. Fair dice reach
 * this ratio at most 1 time in as many, however the game decides when to stop (Ville's inequality).
 * Each game has four tests, so together they wrong them less than 1 time in 10,000.
 */
const RATIO = 40_000

/** With fewer dice than this, even a face that never comes up proves nothing. */
const ENOUGH_DICE = Math.ceil(Math.log(6 * RATIO) / Math.log(6 / 5))

/** Fair dice repeat this many in order about 1 time in 1,700,000. */
const REPEATED_DICE = 8

/** Against a die whose six chances could be anything, all equally likely. */
function logRatioOfBias(counts: number[]): number {
  const logFactorial = (count: number) => sum(range(count, 1).map(Math.log))
  const total = sum(counts)
  return (
    sum(counts.map(logFactorial)) + logFactorial(5) - logFactorial(total + 5) + total * Math.log(6)
  )
}

/** What is wrong with the dice of these rolls, if anything is beyond doubt. */
export function faultInDice(rolls: number[][]): Phrase | undefined {
  const faces = rolls.flat()
  const counts = FACES.map((face) => faces.filter((other) => other === face).length)
  const dice = faces.length
  const missing = FACES.filter((_, index) => counts[index] === 0)
  // A short output may well be of dice that were chosen, to try the program out.
  if (dice < ENOUGH_DICE) return undefined
  if (missing.length > 0)
    return phrase('check.fault.missingFace', { faces: { anyOf: missing }, dice })
  const isCopied = rolls.every((faces) => new Set(faces).size === 1)
  if (isCopied && 6 ** (dice - rolls.length) >= RATIO) return phrase('check.fault.copiedDice')
  const logRatios = rolls.flatMap((faces) => faces.map((_, earlier) => Math.log(6 / (6 - earlier))))
  const isSampled = rolls.every((faces) => new Set(faces).size === faces.length)
  if (isSampled && sum(logRatios) >= Math.log(RATIO)) return phrase('check.fault.sampledDice')
  if (logRatioOfBias(counts) >= Math.log(RATIO))
    return phrase('check.fault.biasedDice', { counts: { allOf: counts }, dice })
  return undefined
}

const facesIn = ({ rolls }: Turn) => rolls.map(({ faces }) => faces)

/** Every round has the dice of the first, as when the generator is seeded again each time. */
function repeatsRounds({ turns, seats }: Game): boolean {
  const later = turns.slice(seats.length)
  const isRepeat = (turn: Turn, index: number) =>
    String(facesIn(turn)) === String(facesIn(item(turns, index)))
  // Rolls that stick every die at once are how people try out a draw.
  const isPlayedOn = turns.some(({ rolls }) => rolls.length > 1 || rolls[0]?.faces.length === 1)
  return (
    isPlayedOn && later.every(isRepeat) && later.flatMap(facesIn).flat().length >= REPEATED_DICE
  )
}

/** A race's second die may have a line of code to itself, and is too rare to skew the rest. */
function faultInSecondDice(turns: Turn[]): Phrase | undefined {
  const isOneDie = turns.every(({ rolls }) => rolls.length <= 2 && rolls[0]?.faces.length === 1)
  const fault = isOneDie ? faultInDice(turns.flatMap((turn) => facesIn(turn).slice(1))) : undefined
  return fault && phrase('check.fault.secondDie', { fault })
}

export function checkFairness(games: Game[]): Note[] {
  const turns = games.flatMap((game) => game.turns)
  const rolls = turns.flatMap(facesIn)
  const fault = games.some(repeatsRounds)
    ? phrase('check.fault.repeatedDice')
    : (faultInSecondDice(turns) ?? faultInDice(rolls))
  if (fault) return [note('fault', undefined, 'fairDice', fault)]
  return rolls.flat().length >= ENOUGH_DICE ? seen('fairDice') : []
}

export function* checkFaces(games: Game[]): Generator<Note> {
  for (const { turns } of games)
    for (const { line, faces } of turns.flatMap(({ rolls }) => rolls))
      for (const face of faces.filter((face) => !isWithin(face, PIPS)))
        yield note('fault', line, 'fairDice', phrase('check.fault.face', { face }))
}
