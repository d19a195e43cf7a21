import { variantKey, type Kind, type StateOf, type Variant } from '@shared/games'
import type { Mode } from '../engine/mode'
import { MODES } from '../engine/modes'
import { pacer } from '../pacer'
import { Paused } from '../storage/longWork'

let lastBuilt: string | undefined

/**
 * The solver's tables for the hardest rules take too long to build in one go. This puts the request
 * off until they have been built in steps, so it must come before the request changes anything.
 */
export function needTables<K extends Kind>(
  variant: Variant<K>,
  seats: number,
  state?: StateOf[K],
): void {
  const mode: Mode<K> = MODES[variant.kind]
  const setup = { rules: variant.rules, seats }
  const key = `${seats} ${variantKey(variant)}`
  const steps = mode.groundwork?.(setup, state ?? mode.start(setup))
  if (!steps || key === lastBuilt) return

  async function build(steps: Iterator<void>) {
    const pause = pacer()
    while (!steps.next().done) await pause()
    lastBuilt = key
  }
  throw new Paused(build(steps))
}
