import { sum } from '@shared/lists'

/**
 * The centres of labels that are each `size` wide: as near as can be to where they are wanted, in
 * the same order, apart, and between 0 and `width`.
 */
export function spread(wanted: number[], size: number, width: number): number[] {
  const step = Math.min(size, width / wanted.length)
  const startOf = (run: { at: number }[]) => {
    const middle = sum(run.map(({ at }) => at)) / run.length
    const length = run.length * step
    return Math.max(0, Math.min(width - length, middle - length / 2))
  }

  // Labels that touch form a run, which is centred on them all and may then touch the one before.
  const runs: { at: number; index: number }[][] = []
  for (const label of wanted.map((at, index) => ({ at, index })).sort((a, b) => a.at - b.at)) {
    let run = [label]
    for (let before; (before = runs.at(-1)); runs.pop()) {
      if (startOf(before) + before.length * step <= startOf(run)) break
      run = [...before, ...run]
    }
    runs.push(run)
  }

  const centres = [...wanted]
  for (const run of runs) {
    run.forEach(({ index }, place) => (centres[index] = startOf(run) + (place + 0.5) * step))
  }
  return centres
}
