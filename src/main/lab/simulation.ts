import { REPORT_EVERY, type Report } from '@shared/events'
import type { Experiment, Simulation } from '@shared/lab'
import { item, range } from '@shared/lists'
import { computersCall, type Kind, type Variant } from '@shared/games'
import { mean, sampleMedian } from '../engine/distribution'
import type { Mode, PlayOut } from '../engine/mode'
import { MODES } from '../engine/modes'
import { measurementOf } from './measures'
import { seededDice } from './seededDice'
import { countIn } from './trials'

export type SimulationRequest = Experiment & { trials: number; seed: number }

function seededPlayer<K extends Kind>(kind: K, seed: number): PlayOut<K> {
  const mode: Mode<K> = MODES[kind]
  const roll = seededDice(seed)()
  // No state keeps an input, so there is one for each number of dice, filled again and again.
  const throws: { faces: number[] }[] = []
  return (setup) => {
    let state = mode.start(setup)
    for (let prompt = mode.prompt(setup, state); prompt; prompt = mode.prompt(setup, state)) {
      if (prompt.type === 'guess') {
        state = mode.apply(setup, state, { guess: computersCall(kind, roll()) })
        continue
      }
      const input = (throws[prompt.dice] ??= { faces: range(prompt.dice) })
      for (let die = 0; die < prompt.dice; die++) input.faces[die] = roll()
      state = mode.apply(setup, state, input)
    }
    return state
  }
}

/** Plays whole games through the real rules, reporting often enough to watch the shape settle. */
export async function simulate<K extends Kind>(
  {
    kind,
    rules,
    seats,
    measure,
    trials,
    seed,
  }: Variant<K> & Omit<SimulationRequest, keyof Variant>,
  report: Report,
): Promise<Simulation> {
  const mode: Mode<K> = MODES[kind]
  const measurement = measurementOf<K>(kind, measure)
  const playOut = seededPlayer<K>(kind, seed)
  const setup = { rules, seats }
  const counts: number[] = []
  // By seat, and last the draws.
  const results = range(seats + 1).fill(0)
  let done = 0

  for (;;) {
    const goal = Math.min(trials, Math.ceil(done * 1.3) + 1)
    const deadline = performance.now() + REPORT_EVERY
    do {
      const end = playOut(setup)
      const winners = mode.winners(setup, end)
      const result = winners.length > 1 ? seats : item(winners, 0)
      results[result] = item(results, result) + 1
      countIn(counts, measurement.ofTrial(end, setup, playOut))
    } while (++done < goal && (done % 32 > 0 || performance.now() < deadline))

    const share = (count: number) => count / done
    const shares = counts.map(share)
    const chances = { win: results.slice(0, seats).map(share), draw: share(item(results, seats)) }
    const figures = { shares, mean: mean(shares), median: sampleMedian(counts), chances }
    const simulation = { seed, trials: done, counts: [...counts], ...figures }
    if (done === trials || !(await report({ type: 'simulated', simulation }))) {
      return simulation
    }
  }
}
