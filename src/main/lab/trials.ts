import { REPORT_EVERY, type Report } from '@shared/events'
import type { Go, Tally } from '@shared/experiment'
import type { Variant } from '@shared/games'
import { item, sum } from '@shared/lists'
import { mean, sampleMedian } from '../engine/distribution'
import { goOf, playAlone } from './goes'
import { seededDice } from './seededDice'

/** Each block of trials has a die of its own, so that a run can go on without starting again. */
const BLOCK = 500

export type Seeded = Variant & { seed: number }

export function tallyOf(counts: number[]): Tally {
  const total = sum(counts)
  const shares = counts.map((count) => count / total)
  return { total, counts: [...counts], shares, mean: mean(shares), median: sampleMedian(counts) }
}

export function countIn(counts: number[], value: number): void {
  while (counts.length <= value) counts.push(0)
  counts[value] = item(counts, value) + 1
}

/** Gives a seed's trials one by one, from the `first`. */
function trialsFrom(seeded: Seeded, first: number) {
  const nextDie = seededDice(seeded.seed, Math.floor(first / BLOCK))
  let roll = nextDie()
  let played = 0
  function next() {
    const trial = playAlone(seeded, roll)
    if (++played % BLOCK === 0) roll = nextDie()
    return trial
  }
  while (played < first % BLOCK) next()
  return next
}

export const trialAt = (seeded: Seeded, index: number): Go =>
  goOf(seeded, trialsFrom(seeded, index)().inputs)

/** Adds a seed's next trials to those already counted, until there are `goal` or it is stopped. */
export async function runTrials(
  request: Seeded & { experimentId: string; counts: number[]; goal: number },
  report: Report,
): Promise<Tally> {
  const { experimentId } = request
  const counts = [...request.counts]
  const next = trialsFrom(request, sum(counts))
  let deadline = performance.now() + REPORT_EVERY
  for (let done = sum(counts) + 1; done <= request.goal; done++) {
    countIn(counts, next().value)
    if (done % BLOCK > 0 || performance.now() < deadline) continue
    if (!(await report({ type: 'tried', experimentId, tally: tallyOf(counts) }))) break
    deadline = performance.now() + REPORT_EVERY
  }
  return tallyOf(counts)
}
