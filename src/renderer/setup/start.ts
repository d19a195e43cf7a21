import type { Failure } from '@shared/result'
import { chosen } from '../games/chosen'
import { lineUp } from '../state/lineUp.svelte'
import { saved } from '../state/saved.svelte'
import { startGame } from '../table/starting'
import { options, usualStarter } from './options.svelte'

/** Goes to the table with what is chosen, or gives the refusal. */
export async function start(): Promise<Failure | null> {
  const { viewOf } = await import('../games/views')
  const { starter, dice } = options
  const first = starter ?? usualStarter(viewOf(chosen.kind))
  const order = first === 'random' ? { randomStarter: true } : { starter: first }
  const refusal = await startGame({ ...chosen.variant, seats: lineUp.request, dice, ...order })
  if (refusal) return refusal

  // Unnamed animals have profiles now, and from here on are followed by those and not by name.
  await saved.refresh()
  lineUp.set(lineUp.seats)
  options.starter = starter
  return null
}
