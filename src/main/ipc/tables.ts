import { variantKey, type Kind, type StateOf, type Variant } from '@shared/games'
import type { Mode } from '../engine/mode'
import { MODES } from '../engine/modes'
import { pacer } from '../pacer'
import { Paused } from '../storage/longWork'

let lastBuilt: string | undefined

/**
 * The solver's tables for the hardest rules take too long to build in one go. This builds them in
 * steps, or gives nothing if they are ready.
 */
export function buildTables<K extends Kind>(
  variant: Variant<K>,
  seats: number,
  state?: StateOf[K],
): Promise<void> | undefined {
  const mode: Mode<K> = MODES[variant.kind]
  const setup = { rules: variant.rules, seats }
  const key = `${seats} ${variantKey(variant)}`
  const steps = mode.groundwork?.(setup, state ?? mode.start(setup))

  async function build(steps: Iterator<void>) {
    const pause = pacer()
    while (!steps.next().done) await pause()
    lastBuilt = key
  }
  return steps && key !== lastBuilt ? build(steps) : undefined
}

/** Puts a request off until the tables are built, so it must come before any change. */
export function needTables(...position: Parameters<typeof buildTables>): void {
  const building = buildTables(...position)
  if (building) throw new Paused(building)
}
