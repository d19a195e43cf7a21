// Proposes what an output's numbers and lines stand for. This is the only stage that guesses: it
// tries ways of reading, has the judge score each, and asks about whatever is left unsure.
import { item, range, sum } from '@shared/lists'
import type { Phrase } from '@shared/messages/phrase'
import type { Answer, Finding, Role } from '@shared/model/checker'
import { SEATS } from '@shared/model/game'
import type { Field, Line } from '../fields/line'
import { judge, type Judgement } from '../judge'
import { firstLine, lastLine, type Reading, type Turn } from '../judge/game'
import { answering, keysFor, subjectsIn, unanswered } from './answers'
import { mayBeFaces, type Column } from './columns'
import { doubtsAbout } from './doubts'
import { answersFromDice } from './drawn'
import { endsAsTold, endsByTheRules, endsOfRuns, gamesOf, saysOver, type Output } from './games'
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
  'games' | 'players' | 'roles' | 'questions' | 'isSure' | 'cost'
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

function costOf<T extends Turn, Rules>(
  { slips, ambiguous }: Numbers<T, Rules>,
  { doubts, disagreements }: Judgement,
  unexplained: Column[],
): number {
  return sum([
    disagreements > 0 ? COST.fault + COST.laterFault * (disagreements - 1 + slips) : 0,
    ...doubts.map(({ code }) => (code === 'noResult' ? COST.question : COST.doubt)),
    ...unexplained.map(({ sightings }) =>
      Math.min(COST.mostForColumn, COST.unexplained * sightings.length),
    ),
    COST.question * ambiguous.length,
  ])
}

function readGames<T extends Turn, Rules>(
  output: Output<T>,
  ends: number[],
  setting: Setting<T, Rules>,
): Proposal<T, Rules> {
  const { reader, rules } = setting
  const numbers = readNumbers(gamesOf(output, ends), output.players, setting)
  const judgement = judge(numbers, reader.referee, rules)
  const { questions, unexplained, mayBeMisread, isSure } = doubtsAbout(
    output,
    numbers,
    judgement,
    setting,
  )
  const cost = costOf(numbers, judgement, unexplained) + (mayBeMisread ? COST.unsure : 0)
  return {
    ...numbers,
    players: output.players,
    questions,
    isSure,
    firstFault: judgement.faults[0],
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
  const ends = endsOfRuns(output) ?? endsByTheRules(output, setting.reader.referee, setting.rules)
  const byTheRules = String(ends) === String(told) ? asTold : readGames(output, ends, setting)
  if (byTheRules.cost >= asTold.cost) return asTold
  // With no winner to end it, one player's game that is too long looks like two.
  const isUntold = output.players === NOBODY && ends.some((end) => !saysOver(output, end - 1, ['']))
  if (!isUntold) return byTheRules
  return output.answerTo('players') ? asTold : asking('players', byTheRules)
}

/** A mistake need not be named, to know that a reading does not fit. */
const withoutMistakes = <T extends Turn, Rules>(setting: Setting<T, Rules>) => ({
  ...setting,
  reader: { ...setting.reader, mistakes: {} },
})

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
    const dealt =
      turns.length % seats === 0 &&
      readAs(
        { lines, turns, players: numberedPlayers(turns, seats), answerTo },
        withoutMistakes(setting),
      )
    return dealt && !dealt.firstFault && dealt.cost < solo.cost
  }
  // A lone turn has no winner, so a second may have passed for its stuck dice.
  if (turns.length === 1)
    return hasRival && solo.cost === 0 && !answerTo('rolls') ? asking('rolls', solo) : solo
  return hasRival || (solo.cost > COST.question && range(3, 2).some(fitsBetter))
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
  const setting = withoutMistakes({ reader, rules, answerTo: unanswered })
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
  const told = answers.length > 0 ? answering(answers, keyOf) : unanswered
  const known = unaided.cost > 0 ? answersFromDice(lines) : undefined
  const answerTo: AnswerTo = known ? (subject) => told(subject) ?? known(subject) : told
  const isAnswered = known ?? (answers.length > 0 && subjectsIn(lines).some(told))
  const proposal = isAnswered ? propose(lines, { reader, rules, answerTo }) : unaided
  return { ...proposal, lines, possibleRoles: reader.roles, keyOf, answerTo }
}
