import type { Request } from '@shared/contract'
import type { Simulation } from '@shared/lab'
import { bridge, orTell } from '../state/bridge'
import { saved } from '../state/saved.svelte'

/** A small run is over at once, so its stages are shown this far apart for the class to watch. */
const STAGE_TIME = 60

/** Runs one simulation at a time, and shows it as it grows. */
export class Simulator {
  shown = $state.raw<Simulation | null>(null)
  /** The trials asked for, while a run is under way. */
  goal = $state<number | null>(null)
  #run = 0
  #isHurried = false

  async start(request: Request<'simulate'>): Promise<void> {
    const run = ++this.#run
    this.shown = null
    this.goal = request.trials
    this.#isHurried = saved.settings.pace === 'instant'

    let stages = Promise.resolve()
    const show = (simulation: Simulation) =>
      (stages = stages.then(async () => {
        if (run !== this.#run) return
        this.shown = simulation
        if (!this.#isHurried) await new Promise((resolve) => setTimeout(resolve, STAGE_TIME))
      }))

    const stopListening = bridge.onEvent(
      (event) => event.type === 'simulated' && void show(event.simulation),
    )
    const result = await orTell(bridge.simulate(request))
    stopListening()
    if (result) await show(result)
    if (run === this.#run) this.goal = null
  }

  stop(): void {
    this.#isHurried = true
    void bridge.stopSimulation()
  }

  clear(): void {
    this.#run++
    this.stop()
    this.shown = this.goal = null
  }
}
