import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { item, sum } from '@shared/lists'
import { MAX_SEED, type Go, type Tally } from '@shared/model/lab'
import { mean, sampleMedian } from '../../engine/distribution'
import type { Work } from '../../work'
import { playGo, shownGoes, type GoRules } from './goes'

/** Drawing a number is the slowest step, so each one is read as this many digits in base 6. */
const FACES_PER_DRAW = 11
const LARGEST_DRAW = 6 ** FACES_PER_DRAW - 1

/** Gives one die after another, from the `first`. No two share any of their faces. */
function seededDice(seed: number, first = 0): () => () => number {
  const source = xoroshiro128plus(seed)
  for (let skipped = 0; skipped < first; skipped++) source.jump()
  return () => {
    // This also scatters nearby seeds, which start with nearly the same state.
    source.jump()
    const generator = source.clone()
    let digits = 0
    let left = 0
    return () => {
      if (left-- === 0) {
        digits = uniformInt(generator, 0, LARGEST_DRAW) | 0
        left = FACES_PER_DRAW - 1
      }
      const face = (digits % 6) + 1
      digits = (digits / 6) | 0
      return face
    }
  }
}

/** Each block of trials has a die of its own, so that a run can go on without starting again. */
const BLOCK = 500

export interface Seeded {
  sides: GoRules[]
  seed: number
}

export function tallyOf(counts: number[]): Tally {
  const total = sum(counts)
  const shares = counts.map((count) => count / total)
  return { total, counts: [...counts], shares, mean: mean(shares), median: sampleMedian(counts) }
}

export function countIn(counts: number[], value: number): void {
  while (counts.length <= value) counts.push(0)
  counts[value] = item(counts, value) + 1
}

/** Gives one side's trials one by one, from the `first`. The second side has dice of its own. */
function trialsFrom({ sides, seed }: Seeded, side: number, first: number) {
  const go = item(sides, side)
  const nextDie = seededDice(seed + side * (MAX_SEED + 1), Math.floor(first / BLOCK))
  let roll = nextDie()
  let played = 0
  function next() {
    const trial = playGo(go, roll)
    if (++played % BLOCK === 0) roll = nextDie()
    return trial
  }
  while (played < first % BLOCK) next()
  return next
}

export const trialAt = (seeded: Seeded, index: number): Go[] =>
  seeded.sides.flatMap((go, side) => shownGoes(go, side, trialsFrom(seeded, side, index)().inputs))

/** Adds the next trials to each side's `counts`, until there are `goal` or it is stopped. */
export async function runTrials(
  request: Seeded & { counts: number[][]; goal: number },
  work: Work,
): Promise<Tally[]> {
  const first = sum(item(request.counts, 0))
  const runs = request.counts.map((counts, side) => ({
    counts: [...counts],
    next: trialsFrom(request, side, first),
  }))
  const tallies = () => runs.map(({ counts }) => tallyOf(counts))
  for (let done = first + 1; done <= request.goal; done++) {
    for (const { counts, next } of runs) countIn(counts, next().value)
    if (done % BLOCK > 0 || !work.isDue()) continue
    // Unlike other work, trials that are cancelled are worth keeping.
    await work.report({ done, total: request.goal, tallies: tallies() }).catch(() => undefined)
    if (work.signal.aborted) break
  }
  return tallies()
}
