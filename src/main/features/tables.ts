import { variantKey, type Kind, type StateOf, type Variant } from '@shared/games'
import { ODDS, RULEBOOKS } from '../engine/games'
import type { Setup } from '../engine/rulebook'
import { pacer } from '../work'

let lastBuilt: string | undefined

/**
 * For the hardest rules, the solver's tables take too long to build in one go. Await this before
 * asking for chances, and before reading anything that must not change meanwhile.
 */
export async function buildTables<K extends Kind>(
  variant: Variant<K>,
  seats: number,
  state?: StateOf[K],
) {
  const key = `${seats} ${variantKey(variant)}`
  if (key === lastBuilt) return
  const setup: Setup<K> = { rules: variant.rules, seats }
  const steps = ODDS[variant.kind].tableSteps?.(
    setup,
    state ?? RULEBOOKS[variant.kind].start(setup),
  )
  const pause = pacer()
  while (steps?.next().done === false) await pause()
  lastBuilt = key
}
