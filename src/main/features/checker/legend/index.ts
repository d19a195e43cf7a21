// Proposes what an output's numbers and lines stand for. This is the only stage that guesses: it
// tries ways of reading, has the judge score each, and asks about whatever is left unsure.
import { item, range, sum } from '@shared/lists'
import type { Phrase } from '@shared/messages/phrase'
import type { Answer, Finding, Role } from '@shared/model/checker'
import { SEATS } from '@shared/model/game'
import type { Field, Line } from '../fields/line'
import { judge, type Judgement } from '../judge'
import { firstLine, lastLine, type Game, type Reading, type Turn } from '../judge/game'
import { answering, keysFor, subjectsIn, unanswered } from './answers'
import {
  isAllFaces,
  isOwned,
  isSmall,
  mayBeDice,
  mayBeEarlierRolls,
  mayBeFaces,
  type Column,
} from './columns'
import { endsAsTold, endsByTheRules, gamesOf, linesOfResult, saysOver, type Output } from './games'
import { readNumbers, type Numbers } from './numbers'
import { NOBODY, numberedPlayers, playersOf, type Players } from './players'
import type { AnswerTo, Reader, Setting, Subject } from './reader'
import { COST, TELLING_SIGHTINGS } from './weights'
import { RIVALRY } from './words'

/** One way to read an output. */
interface Proposal<T extends Turn, Rules> extends Reading<T, Rules> {
  players: Players
  /** A field that is not here stands for nothing that the rules are about. */
  roles: Map<Field, Role>
  /** The most useful first. */
  questions: Subject[]
  /** The games are as they were read, so whatever the judge finds in them is so. */
  isSure: boolean
  firstFault?: Finding<Phrase>
  /** How badly it fits. At 0, everything is explained and keeps to the rules. */
  cost: number
}

/** The best proposal, and what is needed to correct it. */
export interface Legend extends Pick<
  Proposal<Turn, unknown>,
  'games' | 'players' | 'roles' | 'questions' | 'isSure'
> {
  lines: Line[]
  /** What a number in this game can be. */
  possibleRoles: Role[]
  keyOf: (subject: Subject) => string
  answerTo: AnswerTo
}

/** Tries each way until one fits wholly, and gives the best. */
function bestOf<Way, L extends { cost: number }>(ways: Iterable<Way>, read: (way: Way) => L) {
  let best: L | undefined
  for (const way of ways) {
    const tried = read(way)
    if (!best || tried.cost < best.cost) best = tried
    if (best.cost === 0) break
  }
  return best
}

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
  const inDoubt = games.flatMap((game) => {
    const { claims, lines } = game
    const has = (code: string) =>
      [...faults, ...doubts].some(
        (one) => one.code === code && lines.some(({ number }) => number === one.line),
      )
    if (has('noResult')) return linesOfResult(game, output.players)
    const disagree = new Set(claims.map(({ winners }) => String(winners))).size > 1
    return disagree && has('winner') ? claims.map(({ line }) => line) : []
  })
  return inDoubt.filter((line) => !output.answerTo(line)).slice(0, 1)
}

function readGames<T extends Turn, Rules>(
  output: Output<T>,
  ends: number[],
  setting: Setting<T, Rules>,
): Proposal<T, Rules> {
  const { reader, rules, answerTo } = setting
  const { players } = output
  const games = gamesOf(output, ends)
  const numbers = readNumbers(games, players, setting)
  const { scores, mistake, roles, slips, ambiguous } = numbers
  const judgement = judge(numbers, reader.referee, rules)
  const { faults, doubts, disagreements, areRollsAtFault } = judgement
  const unexplained = worthAsking(numbers, judgement, setting)
  const results = resultsInDoubt(output, games, judgement)

  // A fault that a misreading could have caused waits for the answers.
  const isInPlay = areRollsAtFault || slips > 0 || faults[0]?.code === 'fairDice'
  const mayHaveCausedIt = (column: Column) =>
    !isInPlay || isAllFaces(column) || (slips === 0 && reader.isScore(column))
  const isWaiting =
    faults.length > 0 &&
    ((results.length > 0 && faults[0]?.code === 'winner') ||
      (!mistake && unexplained.some(mayHaveCausedIt)))
  const certainties = games.map((game) => reader.certaintyOf(game, rules))
  const isLost = certainties.includes('lost') || answerTo('rolls') === 'no'
  const isUnvouched =
    faults.length > 0 && (scores.length === 0 || numbers.isFarOff || (areRollsAtFault && slips > 1))
  const mayBeMisread =
    (certainties.includes('unsure') || isUnvouched) && answerTo('rolls') !== 'yes'
  const isSure = !isLost && !mayBeMisread && !isWaiting

  const questions: Subject[] = [
    ...[...unexplained, ...ambiguous]
      .filter((column) => !isLost || mayBeDice(column))
      .map(({ field }) => field),
    ...(isLost ? [] : mayBeMisread ? ['rolls' as const] : results),
  ]
  for (const { rolls } of output.turns)
    rolls.forEach(({ fields }, nth) =>
      fields.forEach((field) =>
        roles.set(field, nth > 0 && reader.roles.includes('second') ? 'second' : 'roll'),
      ),
    )
  const cost =
    (disagreements > 0 ? COST.fault + COST.laterFault * (disagreements - 1 + slips) : 0) +
    sum(doubts.map(({ code }) => (code === 'noResult' ? COST.question : COST.doubt))) +
    COST.unexplained * sum(unexplained.map(({ sightings }) => sightings.length)) +
    COST.question * ambiguous.length +
    (isLost || mayBeMisread ? COST.unsure : 0)
  const [firstFault] = faults
  return {
    ...numbers,
    players,
    questions: isSure && firstFault ? [] : questions,
    isSure,
    firstFault,
    cost,
  }
}

/** Reads the games as ending where the output says, or else where the rules do. */
function readAs<T extends Turn, Rules>(
  output: Output<T>,
  setting: Setting<T, Rules>,
): Proposal<T, Rules> {
  const told = endsAsTold(output)
  const asTold = readGames(output, told, setting)
  if (asTold.cost === 0) return asTold
  const ends = endsByTheRules(output, setting.reader.referee, setting.rules)
  const byTheRules = String(ends) === String(told) ? asTold : readGames(output, ends, setting)
  if (byTheRules.cost >= asTold.cost) return asTold
  // With no winner to end it, one player's game that is too long looks like two.
  const isUntold = output.players === NOBODY && ends.some((end) => !saysOver(output, end - 1, ['']))
  if (!isUntold) return byTheRules
  return output.answerTo('players') ? asTold : asking('players', byTheRules)
}

function readTurns<T extends Turn, Rules>(lines: Line[], turns: T[], setting: Setting<T, Rules>) {
  const { answerTo } = setting
  const readWith = (players: Players) => readAs({ lines, turns, players, answerTo }, setting)
  const named = playersOf(lines, turns)
  const seats = Number(answerTo('players'))
  if (named !== NOBODY || seats === 1) return readWith(named)
  if (seats > 1 && seats <= SEATS.max) return readWith(numberedPlayers(turns, seats))

  // Turns with no names may be several players', whom we have failed to tell apart.
  const solo = readWith(NOBODY)
  // A fault in the first turn is one whoever took the second.
  if (solo.isSure && (solo.firstFault?.line ?? Infinity) <= lastLine(item(turns, 0)).number)
    return solo
  const opening = new Set(lines.slice(0, firstLine(item(turns, 0)).index).map(({ text }) => text))
  const hasRival = lines.some(({ text, wording }) => !opening.has(text) && RIVALRY.test(wording))
  function fitsBetter(seats: number): boolean {
    const dealt = turns.length % seats === 0 && readWith(numberedPlayers(turns, seats))
    return dealt && !dealt.firstFault && dealt.cost < solo.cost
  }
  // A lone turn has no winner, so a second may have passed for its stuck dice.
  if (turns.length === 1)
    return hasRival && solo.cost === 0 && !answerTo('rolls') ? asking('rolls', solo) : solo
  return hasRival || (solo.cost > 0 && range(3, 2).some(fitsBetter))
    ? asking('players', solo)
    : solo
}

const asking = <T extends Turn, Rules>(
  subject: Subject,
  legend: Proposal<T, Rules>,
): Proposal<T, Rules> => ({
  ...legend,
  questions: [subject, ...legend.questions],
  isSure: false,
  cost: legend.cost + COST.unsure,
})

/** With no rolls found, the best question is about the commonest number that could be one. */
function withoutGames<T extends Turn, Rules>(
  lines: Line[],
  { answerTo }: Setting<T, Rules>,
): Proposal<T, Rules> {
  const fields = lines.flatMap((line) => line.fields)
  const [commonest] = [...Map.groupBy(fields, ({ place }) => place).values()]
    .filter(
      (some) =>
        some.length >= TELLING_SIGHTINGS && some.every((one) => mayBeFaces(one) && !answerTo(one)),
    )
    .sort((a, b) => b.length - a.length)
  const questions = commonest?.slice(0, 1) ?? []
  return {
    games: [],
    scores: [],
    choices: [],
    players: NOBODY,
    roles: new Map(),
    questions,
    isSure: false,
    cost: Infinity,
  }
}

function propose<T extends Turn, Rules>(
  lines: Line[],
  setting: Setting<T, Rules>,
): Proposal<T, Rules> {
  const { reader, rules, answerTo } = setting
  const best = bestOf(reader.findTurns(lines, rules, answerTo), (turns) =>
    readTurns(lines, turns, setting),
  )
  return best ?? withoutGames(lines, setting)
}

/** Whether an output keeps to these rules, when it is read in one of the likeliest ways. */
export function fitsWholly<T extends Turn, Rules>(
  lines: Line[],
  reader: Reader<T, Rules>,
  rules: Rules,
): boolean {
  // A mistake need not be named, to know that these are not the rules.
  const setting = { reader: { ...reader, mistakes: {} }, rules, answerTo: unanswered }
  return Iterator.from(reader.findTurns(lines, rules, unanswered))
    .take(2)
    .some(
      (turns) =>
        readAs({ lines, turns, players: playersOf(lines, turns), answerTo: unanswered }, setting)
          .cost === 0,
    )
}

export function legendOf<T extends Turn, Rules>(
  lines: Line[],
  reader: Reader<T, Rules>,
  rules: Rules,
  answers: Answer[],
): Legend & Reading<T, Rules> {
  const unaided = propose(lines, { reader, rules, answerTo: unanswered })
  const keyOf = keysFor(lines, unaided)
  const answerTo = answers.length > 0 ? answering(answers, keyOf) : unanswered
  const isAnswered = answers.length > 0 && subjectsIn(lines).some(answerTo)
  const proposal = isAnswered ? propose(lines, { reader, rules, answerTo }) : unaided
  return { ...proposal, lines, possibleRoles: reader.roles, keyOf, answerTo }
}
