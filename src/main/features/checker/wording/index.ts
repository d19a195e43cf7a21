import { KINDS, type Kind, type Variant } from '@shared/games'
import { range } from '@shared/lists'
import { say } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import type { Difference, OutputCheck, Wording } from '@shared/model/checker'
import { facesOf, MAX_INPUTS, SEATS, type Input } from '@shared/model/game'
import { Refusal } from '@shared/model/result'
import { advance, IllegalInput, promptOf, replay, transcriptOf } from '../../../engine/replay'
import type { Replay } from '../../../engine/rulebook'
import { printedLines, type PrintedLine } from '../printed'
import { marksOf } from './marks'
import * as transcripts from './transcripts'

type Check = Variant & { seats: number }

interface Comparison {
  /** What was pasted: the faces and guesses alone, or a program's whole output. */
  source: 'inputs' | 'output'
  transcript: string
  finished: boolean
  difference: Difference | null
}

function play(replayed: Replay, input: Input, line: PrintedLine): void {
  if (replayed.steps.length >= MAX_INPUTS)
    throw transcripts.problemOn(line, phrase('paste.tooManyThrows', { limit: MAX_INPUTS }))
  try {
    advance(replayed, input)
  } catch (error) {
    throw error instanceof IllegalInput ? transcripts.problemOn(line, error.objection) : error
  }
}

function verdict(check: Check, names: string[], replayed: Replay) {
  const inputs = replayed.steps.map(({ input }) => input)
  const transcript = transcriptOf({ ...check, seats: names, inputs }, names)
  return { transcript, finished: promptOf(replayed) === null }
}

const withStandIns = (names: string[], seats: number) => [
  ...names,
  ...range(Math.max(0, seats - names.length), names.length + 1).map((seat) => `Player ${seat}`),
]

/** A line may hold several throws. A throw spans lines only where every line is one die. */
function checkInputs(check: Check, lines: PrintedLine[]): Comparison {
  const names = withStandIns([], check.seats)
  const replayed = replay({ ...check, seats: names, inputs: [] })
  const listed = lines.flatMap((line) =>
    transcripts.inputsListed(check.kind, line).map((input) => ({ line, input })),
  )
  const dieByDie = listed.every(({ input }) => facesOf(input).length <= 1)

  let waiting: number[] = []
  listed.forEach(({ line, input }, index) => {
    if ('guess' in input) return play(replayed, input, line)
    const faces = [...waiting, ...input.faces]
    waiting = []
    for (let used = 0; used < faces.length;) {
      const prompt = promptOf(replayed)
      const dice = prompt?.type === 'throw' ? prompt.dice : 1
      const thrown = faces.slice(used, (used += dice))
      if (thrown.length < dice && dieByDie && index < listed.length - 1) waiting = thrown
      else play(replayed, { faces: thrown }, line)
    }
  })
  return { source: 'inputs', ...verdict(check, names, replayed), difference: null }
}

/** Blank lines count, but for those at either end, which a copy seldom keeps. */
function firstDifference(
  kind: Kind,
  texts: string[],
  lines: PrintedLine[],
  transcript: string,
): Difference | null {
  const first = lines[0]?.number ?? 1
  const found = texts.slice(first - 1, lines.at(-1)?.number)
  const expected = transcript.replace(/^\n+|\n+$/g, '').split('\n')
  for (let at = 0; at < Math.max(found.length, expected.length); at++) {
    const [theirs = null, ours = null] = [found[at], expected[at]]
    const plainly = (line: string) => transcripts.comparable(kind, line, ours ?? '')
    if (theirs === null || ours === null || plainly(theirs) !== plainly(ours))
      return { line: first + at, found: theirs, expected: ours }
  }
  return null
}

function checkOutput(check: Check, texts: string[], lines: PrintedLine[]): Comparison {
  const found = transcripts.namesIn(check.kind, lines, check.seats)
  if (found.length === 0) {
    const other = KINDS.find((kind) => transcripts.namesIn(kind, lines, check.seats).length > 0)
    if (other)
      throw new Refusal(
        'bad-request',
        phrase('paste.otherGame', { game: phrase(`${other}.title`) }),
      )
  }
  const names = withStandIns(found.slice(0, SEATS.max), found.length > 1 ? 0 : check.seats)
  const replayed = replay({ ...check, seats: names, inputs: [] })

  for (const line of lines) {
    try {
      for (const input of transcripts.inputsShown(check.kind, line)) play(replayed, input, line)
    } catch (error) {
      // An impossible throw often follows from an earlier mistake, which is the one to point at.
      const result = verdict(check, names, replayed)
      const difference = firstDifference(check.kind, texts, lines, result.transcript)
      const isEarlier = difference && difference.expected !== null && difference.line < line.number
      if (!isEarlier) throw error
      return { source: 'output', ...result, difference }
    }
  }
  const result = verdict(check, names, replayed)
  return {
    source: 'output',
    ...result,
    difference: firstDifference(check.kind, texts, lines, result.transcript),
  }
}

/** Plays the dice that these lines show or list, and sets the exercise's own output beside them. */
export function compareWithExercise(check: Check, texts: string[]): Comparison {
  const lines = printedLines(texts)
  return transcripts.isOutput(lines)
    ? checkOutput(check, texts, transcripts.withoutTerminal(lines))
    : checkInputs(check, lines)
}

export function checkWording(
  check: Check,
  texts: string[],
): Pick<OutputCheck, 'wording' | 'exercise'> {
  try {
    const { source, difference, ...exercise } = compareWithExercise(check, texts)
    const wording: Wording = difference
      ? {
          result: 'differs',
          ...difference,
          marks: marksOf(difference.found ?? '', difference.expected ?? ''),
        }
      : { result: source === 'inputs' ? 'inputs' : 'same' }
    return { wording, exercise }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { wording: { result: 'unread', message: say(error.reason) }, exercise: null }
  }
}
