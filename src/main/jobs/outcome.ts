import type { Phrase } from '@shared/messages/phrase'
import { Refusal, type RefusalCode } from '@shared/result'

/** How a job ended, as plain data: between threads an error loses its class and its codes. */
export type Outcome =
  { value: unknown } | { code: RefusalCode; reason: Phrase } | { error: Error; fields: object }

export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { value: await work() }
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, reason: error.reason }
    if (error instanceof Error) return { error, fields: { ...error } }
    throw error
  }
}

export function valueOf(outcome: Outcome): unknown {
  if ('error' in outcome) throw Object.assign(outcome.error, outcome.fields)
  if ('reason' in outcome) throw new Refusal(outcome.code, outcome.reason)
  return outcome.value
}
