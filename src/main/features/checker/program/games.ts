// Plays a whole program with many seeds, and judges its games as any other output is judged.
import type { Variant } from '@shared/games'
import { item, range, sum } from '@shared/lists'
import { t } from '@shared/messages'
import type { Answer, Finding, FunctionCheck, LogicReport, PlayedGame } from '@shared/model/checker'
import { checkAsAny, logicOf, seatsIn } from '../checking'
import { printedLines, visibleLines, type PrintedLine } from '../printed'
import type { Report } from '../report'
import { shownLegend } from '../report/shownLegend'
import { casesLeft } from '../untried'
import type { Exercised } from '../untried/case'
import type { Python, Run } from './python'
import { findingsFor, promptQuestion } from './stops'
import { inputsOf } from './watching'

const GAMES_AT_ONCE = 24
/** Every case but a draw comes up within `enough`. A draw is about 1 classic game in 100. */
const GAMES = { fewest: 48, enough: 96, most: 600 }
/** Most programs draw their dice in the same order, and then the third of these seeds is a draw. */
const FIRST_SEED = 100
const MOST_LINES = 100_000

export interface ProgramFindings {
  variant: Variant
  logic: Partial<LogicReport>
  game?: PlayedGame
  functions?: FunctionCheck[]
}

/** One game's lines, which come after `offset` others in its batch. */
interface Laid {
  texts: string[]
  sources: (number | null)[]
  offset: number
  printed: PrintedLine[]
}

/** The games one after another, the shortest first, so that the first fault is in a short one. */
function laidOut(runs: Run[], program?: string): Laid[] {
  let next = 0
  return runs
    .toSorted((a, b) => a.printed.length - b.printed.length)
    .map(({ printed: lines }, run) => {
      const texts = visibleLines(
        lines.map(([text]) => text.replace(/[\r\n]/g, '')).join('\n'),
      ).slice(0, lines.length)
      let seen = 0
      const offset = next
      const printed = printedLines(texts).map(({ number, text }) => {
        const drawn = lines.slice(seen, (seen = number)).flatMap(([, , dice]) => dice)
        return { number: offset + number, text, run, program, drawn }
      })
      next += texts.length
      return { texts, sources: lines.map(([, source]) => source), offset, printed }
    })
}

/** The game that the first finding is in, and the findings at the lines of the source. */
function focused(variant: Variant, games: Laid[], report: Report): ProgramFindings {
  const logic = logicOf(
    variant,
    games.flatMap(({ printed }) => printed),
    report,
  )
  const gameAt = (line: number | null) =>
    games.findLast(({ offset }) => offset < (line ?? 1)) ?? item(games, 0)
  const { faults, questions, doubts, remarks } = logic
  const firstLine = [...faults, ...questions, ...doubts, ...remarks][0]?.line ?? null
  const { texts, offset } = gameAt(firstLine)
  const inGame = (findings: Finding[]) =>
    findings.flatMap((one) =>
      one.line !== null && gameAt(one.line).offset === offset
        ? { ...one, line: one.line - offset }
        : [],
    )
  const inSource = <F extends Finding>(findings: F[]) =>
    findings.map((one) => ({
      ...one,
      line: one.line && (gameAt(one.line).sources[one.line - gameAt(one.line).offset - 1] ?? null),
    }))

  const read = report.legend.games.find(({ lines }) => item(lines, -1).number > offset)
  const game = {
    text: texts.join('\n'),
    legend: shownLegend(report.legend, texts, offset),
    findings: { faults: inGame(faults), doubts: inGame(doubts), remarks: inGame(remarks) },
    inputs: read && report.exercised ? inputsOf(variant, read, faults[0]?.line ?? Infinity) : [],
    names: read?.seats ?? [],
  }
  const findings = {
    faults: inSource(faults),
    questions: inSource(questions),
    doubts: inSource(doubts),
    remarks: inSource(remarks),
  }
  return { variant, logic: { ...logic, ...findings }, game }
}

/** A game that never finished. Only its start comes back, since it may be very long. */
function stopped(
  run: Run & { stop: NonNullable<Run['stop']> },
  variants: Variant[],
  answers: Answer[],
): ProgramFindings {
  const [{ texts, printed } = { texts: [], printed: [] }] = laidOut([run])
  const { variant, report } = checkAsAny(variants, printed, answers)
  const findings = { faults: [], doubts: [], remarks: [] }
  const game = {
    text: texts.join('\n'),
    legend: { entries: [], places: [] },
    findings,
    inputs: [],
    names: [],
  }
  // Game after game, with a prompt between them, is Mudlark's own doing: it has said yes to another.
  const finished = report.legend.games.filter(({ claims }) => claims.length > 0)
  const again =
    finished.length > 1 && run.stop.type === 'flood'
      ? run.prompts.find(({ after }) => after >= item(item(finished, 0).claims, 0).line.number)
      : undefined
  const logic = again
    ? { questions: [promptQuestion(again.prompt, again.line)] }
    : findingsFor(run.stop)
  return { variant, logic, game: printed.length > 0 ? game : undefined }
}

/** `id` is the same for as long as the program's source is. */
export async function playGames(
  python: Python,
  { variants, answers, id }: { variants: Variant[]; answers: Answer[]; id: string },
): Promise<ProgramFindings> {
  const rules = variants.flatMap(({ rules }) => Object.entries(rules))
  const numbers = Object.fromEntries(
    rules.filter((rule): rule is [string, number] => typeof rule[1] === 'number'),
  )
  const typed = answers.filter(({ key }) => key.startsWith('prompt|'))
  const all: Exercised = { seen: new Set(), rolls: [] }
  let first: ProgramFindings | undefined
  for (let [count, lines] = [0, 0]; ;) {
    const reply = await python.play({
      seeds: range(GAMES_AT_ONCE, FIRST_SEED + count),
      numbers,
      answers: typed,
    })
    if ('stop' in reply) return { variant: item(variants, 0), logic: findingsFor(reply.stop) }
    const last = item(reply.games, -1)
    if (last.stop) return stopped({ ...last, stop: last.stop }, variants, answers)

    const games = laidOut(reply.games, id)
    const printed = games.flatMap((game) => game.printed)
    if (printed.length === 0) {
      const doubts = [{ line: null, code: 'silent', message: t('program.printsNothing') }]
      return { variant: item(variants, 0), logic: { doubts } }
    }
    const { variant, report } = checkAsAny(first ? [first.variant] : variants, printed, answers)
    count += games.length
    lines += sum(games.map(({ texts }) => texts.length))
    if (report.verdict !== 'right' || !report.exercised) {
      const played = focused(variant, games, report)
      return { ...played, logic: { ...played.logic, games: count } }
    }

    // A remark may first come up in a later batch.
    if (!first || report.remarks.length > (first.logic.remarks?.length ?? 0))
      first = focused(variant, games, report)
    all.seen = all.seen.union(report.exercised.seen)
    all.rolls.push(...report.exercised.rolls)
    const left = casesLeft(variant, all, {
      seats: seatsIn(report),
      isSolo: report.players.length < 2,
    })
    const lacksDraw = left.some(({ code }) => code === 'draw')
    const goesOn = count < (lacksDraw ? GAMES.most : left.length > 0 ? GAMES.enough : GAMES.fewest)
    if (goesOn && lines < MOST_LINES) continue
    const noDraw = lacksDraw
      ? [{ line: null, code: 'draw', message: t('program.noDraw', { count }) }]
      : []
    return {
      ...first,
      logic: { ...first.logic, games: count, remarks: [...(first.logic.remarks ?? []), ...noDraw] },
    }
  }
}
