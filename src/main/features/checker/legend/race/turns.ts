import { item } from '@shared/lists'
import { firstWords, isField, isWithin, lastWords, valueOf } from '../../fields/line'
import type { Field, Line } from '../../fields/line'
import { firstLine, lastLine, type Game } from '../../judge/game'
import { isChance, isRight, rollOf, secondOf, type RaceTurn } from '../../judge/race'
import type { AnswerTo } from '../reader'
import { COMMON_WORDS, ROLLED } from '../words'
import { asksForGuess, fallOn, guessOn, outcomeOn, retypedOn } from './guesses'
import * as words from './words'

/** A die, even one that is out by one. */
const FACES = { min: 0, max: 7 }
const MOST_PLACES = 8
const FEWEST_ROLLS = 4
const PARITY = /^(odd|even|o|e)s?$/

/** Whether a number's words call it a die. */
function isCalledADie({ label, unit }: Field): boolean {
  const isMove =
    words.ARRIVING.test(label) ||
    words.NOT_A_DIE.test(`${lastWords(label, 1)} ${firstWords(unit, 1)}`)
  const near = lastWords(label, 5).split(words.NOT_A_DIE).at(-1) ?? ''
  return !isMove && (ROLLED.test(near) || words.GETTING.test(near))
}

/** The words that say what a number is, without the name among them. */
function placeOf({ index, label }: Field): string {
  const telling = label.split(' ').filter((word) => ROLLED.test(word) || words.LINKING.test(word))
  const last = lastWords(label, 1)
  return `${index} ${telling.join(' ') || (COMMON_WORDS.has(last) ? last : '')}`
}

/** The numbers that may be the rolls: the places that say so, or all of them but one. */
function rollsIn(lines: Line[], answerTo: AnswerTo): Field[][] {
  const fields = lines.flatMap((line) => line.fields)
  const answered = fields.filter((field) => answerTo(field) === 'roll')
  const places = [
    ...Map.groupBy(
      fields.filter((field) => !answerTo(field)),
      placeOf,
    ).values(),
  ]
    .filter((place) => place.every((field) => isWithin(valueOf(field), FACES)))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_PLACES)
  const told = places.filter((place) => place.every(isCalledADie))
  const butOne =
    told.length > 1 || answered[0] ? told.map((left) => told.filter((place) => place !== left)) : []
  // Where no words say so, or only the second die's do, any other place may be the roll.
  const untold =
    told.length > 1
      ? []
      : places.filter((place) => !told.includes(place) && place.length >= FEWEST_ROLLS)
  return [told, ...butOne, ...untold.map((place) => [place])].map((way) => [
    ...way.flat(),
    ...answered,
  ])
}

/** The numbers of a line before and after its word "odd" or "even". */
function aroundGuess({ tokens }: Line): [Field[], Field[]] {
  const at = tokens.findIndex((token) => !isField(token) && PARITY.test(token.key))
  return [tokens.slice(0, at).filter(isField), tokens.slice(at).filter(isField)]
}

/** Of the numbers after a guess, the one that is the second die, and not the first said again. */
function secondAmong(fields: Field[], turn: RaceTurn): Field | undefined {
  const dice = fields.filter(
    (field) =>
      isCalledADie(field) ||
      words.AFTER_FACE.test(field.unit) ||
      (words.BEFORE_FACE.test(field.label) && !words.NOT_A_DIE.test(field.unit)),
  )
  // In a row of bare numbers, it stands between the guess and the space.
  const [next, last] = fields
  const inRow = last && next?.line === firstLine(turn) && PARITY.test(next.label) ? next : undefined
  return (
    dice.find(({ label }) => words.SECOND.test(label)) ??
    dice.find((field) => valueOf(field) !== rollOf(turn)) ??
    dice[0] ??
    inRow
  )
}

const dieAt = (field: Field) => ({ fields: [field], line: field.line, faces: field.values })

/** The turns, given which numbers are rolls. The die after a guess is its second one. */
function turnsWith(lines: Line[], rolls: Set<Field>, answerTo: AnswerTo): RaceTurn[] {
  const start = lines.findIndex(({ fields }) => fields.some((field) => rolls.has(field)))
  // The rules may be printed again before each game.
  const opening = new Set(lines.slice(0, start).map(({ text }) => text))
  const turns: RaceTurn[] = []
  /** The turn whose guess has been asked for, and not yet settled. */
  let open: RaceTurn | undefined

  function settle(turn: RaceTurn, line: Line, fields: Field[], isAsking: boolean): void {
    const second =
      fields.find((field) => answerTo(field) === 'second') ??
      secondAmong(
        fields.filter((field) => !answerTo(field)),
        turn,
      ) ??
      fields.find((field) => rolls.has(field))
    if (second) turn.rolls.push(dieAt(second))
    else if (!isAsking) turn.fell ??= fallOn(line)
    // A number that is neither die shows that the racer has moved, so no second die is coming.
    const hasMoved = line.fields.some((field) => turn.fell ?? valueOf(field) !== rollOf(turn))
    if (second || (!isAsking && hasMoved)) open = undefined
  }

  for (const line of lines.slice(start).filter(({ text }) => !opening.has(text))) {
    let turn = turns.at(-1)
    const retyped = open && !open.guess ? retypedOn(line) : undefined
    // "Even" alone, under a guess that has been made, is how the die fell.
    const guess = open?.guess && line.words.length === 1 ? undefined : (guessOn(line) ?? retyped)
    const isAsking = guess !== undefined || asksForGuess(line)
    const [before, after] = open
      ? [[], line.fields]
      : isAsking
        ? aroundGuess(line)
        : [line.fields, []]

    const roll = before.find((field) => rolls.has(field))
    // "You rolled a 3, so odd or even?" may only say the roll again.
    const isSaidAgain =
      roll &&
      turn &&
      isAsking &&
      !turn.asked &&
      lastLine(turn).index === line.index - 1 &&
      valueOf(roll) === rollOf(turn)
    if (roll && !isSaidAgain) turns.push((turn = { rolls: [dieAt(roll)] }))
    if (!turn) continue

    if (isAsking && turn.rolls.length === 1) {
      turn.asked ??= line
      turn.guess = guess ?? turn.guess
      open = turn
    }
    if (open) settle(open, line, after, isAsking)
    if (turn.rolls.length > 1 && line.index <= lastLine(turn).index + 1)
      turn.isToldRight ??= outcomeOn(line)
  }
  return turns
}

export const findTurns = (lines: Line[], _: unknown, answerTo: AnswerTo): Iterable<RaceTurn[]> =>
  rollsIn(lines, answerTo)
    .values()
    .map((rolls) => turnsWith(lines, new Set(rolls), answerTo))
    .filter(({ length }) => length > 1)

export function certaintyOf({ turns, lines }: Game<RaceTurn>): 'sure' | 'lost' {
  const offset = item(lines, 0).index
  function isLost(turn: RaceTurn, index: number): boolean {
    // The program's word for the outcome is enough to follow the race, but not to vouch for it.
    if (turn.asked)
      return isChance(turn) ? isRight(turn) === undefined : !turn.guess || !secondOf(turn)
    const next = turns[index + 1]
    const own = lines.slice(firstLine(turn).index - offset, next && firstLine(next).index - offset)
    return isChance(turn) && own.some(({ wording }) => words.HINTS_AT_A_GUESS.test(wording))
  }
  return turns.some(isLost) ? 'lost' : 'sure'
}
