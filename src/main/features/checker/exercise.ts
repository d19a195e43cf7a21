import { KINDS, type Variant } from '@shared/games'
import { range } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { Difference } from '@shared/model/checker'
import { facesOf, MAX_INPUTS, SEATS, type Input } from '@shared/model/game'
import { Refusal } from '@shared/model/result'
import { advance, IllegalInput, promptOf, replay, transcriptOf } from '../../engine/replay'
import type { Replay } from '../../engine/rulebook'
import * as pasted from './pasted'

type Check = Variant & { seats: number }

interface Comparison {
  /** What was pasted: the faces and guesses alone, or a program's whole output. */
  source: 'inputs' | 'output'
  transcript: string
  finished: boolean
  difference: Difference | null
}

function play(replayed: Replay, input: Input, line: pasted.Line): void {
  if (replayed.steps.length >= MAX_INPUTS)
    throw pasted.problemOn(line, phrase('paste.tooManyThrows', { limit: MAX_INPUTS }))
  try {
    advance(replayed, input)
  } catch (error) {
    throw error instanceof IllegalInput ? pasted.problemOn(line, error.objection) : error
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
function checkInputs(check: Check, lines: pasted.Line[]): Comparison {
  const names = withStandIns([], check.seats)
  const replayed = replay({ ...check, seats: names, inputs: [] })
  const listed = lines.flatMap((line) =>
    pasted.inputsListed(check.kind, line).map((input) => ({ line, input })),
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

function firstDifference(lines: pasted.Line[], transcript: string): Difference | null {
  const found = lines.values().filter(pasted.comparable)
  const expected = pasted.linesOf(transcript).values().filter(pasted.comparable)
  for (;;) {
    const [theirs, ours] = [found.next().value, expected.next().value]
    if (!theirs && !ours) return null
    if (theirs && ours && pasted.comparable(theirs) === pasted.comparable(ours)) continue
    const line = theirs?.number ?? (lines.at(-1)?.number ?? 0) + 1
    return { line, found: theirs?.text ?? null, expected: ours?.text ?? null }
  }
}

function checkOutput(check: Check, lines: pasted.Line[]): Comparison {
  const found = pasted.namesIn(check.kind, lines, check.seats)
  if (found.length === 0) {
    const other = KINDS.find((kind) => pasted.namesIn(kind, lines, check.seats).length > 0)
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
      for (const input of pasted.inputsShown(check.kind, line)) play(replayed, input, line)
    } catch (error) {
      // An impossible throw often follows from an earlier mistake, which is the one to point at.
      const result = verdict(check, names, replayed)
      const difference = firstDifference(lines, result.transcript)
      const isEarlier = difference?.expected && difference.line < line.number
      if (!isEarlier) throw error
      return { source: 'output', ...result, difference }
    }
  }
  const result = verdict(check, names, replayed)
  return { source: 'output', ...result, difference: firstDifference(lines, result.transcript) }
}

/** Plays the dice that these lines show or list, and sets the exercise's own output beside them. */
export const compareWithExercise = (check: Check, lines: pasted.Line[]): Comparison =>
  pasted.isOutput(lines)
    ? checkOutput(check, pasted.withoutTerminal(lines))
    : checkInputs(check, lines)
