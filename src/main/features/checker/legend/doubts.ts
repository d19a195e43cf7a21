// Decides what a reading leaves to be asked, and whether its faults can be believed meanwhile.
import type { Line } from '../fields/line'
import type { Judgement } from '../judge'
import type { Game, Turn } from '../judge/game'
import { isAllFaces, isOwned, isSmall, mayBeDice, mayBeEarlierRolls, type Column } from './columns'
import { linesOfResult, type Output } from './games'
import type { Numbers } from './numbers'
import { namesIn } from './players'
import type { Setting, Subject } from './reader'
import { nonZero } from './wrongScores'

/** The unexplained columns that matter. A game that adds up can have missed no dice. */
function worthAsking<T extends Turn, Rules>(
  { unexplained, scores }: Numbers<T, Rules>,
  { faults, doubts }: Judgement,
  { reader }: Setting<T, Rules>,
): Column[] {
  const addsUp =
    scores.length > 0 && faults.length === 0 && doubts.every(({ code }) => code !== 'noCall')
  const isOutside = ({ sightings }: Column) =>
    sightings.every(({ when, owner }) => owner === undefined && (when.endsGame || !when.turn))
  const mayBeScore = (column: Column) =>
    reader.isScore(column) || (isOwned(column) && column.isAlone)
  return unexplained
    .filter(
      (column) =>
        mayBeScore(column) ||
        mayBeEarlierRolls(column.sightings) ||
        !((scores.length > 0 && isOutside(column)) || (addsUp && isSmall(column))),
    )
    .sort((a, b) => b.sightings.length - a.sightings.length)
}

/** A line to ask about, where a game's result is missing or is told in lines that disagree. */
function resultsInDoubt(
  output: Output<Turn>,
  games: Game[],
  { faults, doubts }: Judgement,
): Line[] {
  // What is printed after other games' results too, such as "Thanks for playing", is no result.
  const { templateOf } = output.players
  const usual = new Set(
    games.flatMap(({ claims, lines }) => (claims.length > 0 ? lines.map(templateOf) : [])),
  )
  const isNoFarewell = (line: Line) => !usual.has(templateOf(line))
  const inDoubt = games.flatMap((game) => {
    const { claims, lines } = game
    const has = (code: string) =>
      [...faults, ...doubts].some(
        (one) => one.code === code && lines.some(({ number }) => number === one.line),
      )
    if (claims.length === 0 && (has('noResult') || has('winner')))
      return linesOfResult(game, output.players).filter(isNoFarewell)
    // A game that is cut short at its goal is known to be over only by its result.
    if (has('unfinished'))
      return linesOfResult(game, output.players).filter(
        (line) => namesIn(line, output.players).length === 1 && !line.fields[0],
      )
    const disagree = new Set(claims.map(({ winners }) => String(winners))).size > 1
    return disagree && has('winner') ? claims.map(({ line }) => line) : []
  })
  return inDoubt.filter((line) => !output.answerTo(line)).slice(0, 1)
}

export function doubtsAbout<T extends Turn, Rules>(
  output: Output<T>,
  numbers: Numbers<T, Rules>,
  judgement: Judgement,
  setting: Setting<T, Rules>,
) {
  const { reader, rules, answerTo } = setting
  const { games, scores, mistake, slips, ambiguous, isFarOff } = numbers
  const {
    faults: [fault],
    areRollsAtFault,
  } = judgement
  const unexplained = worthAsking(numbers, judgement, setting)
  const results = resultsInDoubt(output, games, judgement)

  // A fault that a misreading could have caused waits for the answers.
  const isInPlay = areRollsAtFault || slips > 0 || fault?.code === 'fairDice'
  const mayHaveCausedIt = (column: Column) =>
    !isInPlay ||
    (isAllFaces(column) && answerTo('rolls') !== 'yes') ||
    (slips === 0 && reader.isScore(column))
  const isWaiting =
    fault &&
    ((fault.code === 'winner' && results.length > 0) ||
      (!mistake && unexplained.some(mayHaveCausedIt)))

  // Rolls are vouched for by scores that follow from them, or else by the user.
  const certainties = games.map((game) => reader.certaintyOf(game, rules))
  const isLost = certainties.includes('lost') || answerTo('rolls') === 'no'
  const isUnvouched = fault && (scores.length === 0 || isFarOff || (areRollsAtFault && slips > 1))
  const needsYes = (certainties.includes('unsure') || isUnvouched) && answerTo('rolls') !== 'yes'
  const isSure = !isLost && !needsYes && !isWaiting

  const columns = [...unexplained, ...ambiguous].filter((column) => !isLost || mayBeDice(column))
  const questions: Subject[] = [
    ...columns.map(({ field, sightings }) => nonZero(sightings)[0]?.field ?? field),
    ...(isLost ? [] : needsYes ? ['rolls' as const] : results),
  ]
  return {
    questions: isSure && fault ? [] : questions,
    unexplained,
    mayBeMisread: isLost || needsYes,
    isSure,
  }
}
