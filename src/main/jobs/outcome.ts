import { Refusal, unwrap, type Result } from '@shared/result'

/** How a job ended, as plain data: between threads an error loses its class and its codes. */
export type Outcome = Result<unknown> | { error: Error; fields: object }

export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    if (error instanceof Refusal) return error.toFailure()
    if (error instanceof Error) return { error, fields: { ...error } }
    throw error
  }
}

export function valueOf(outcome: Outcome): unknown {
  if ('error' in outcome) throw Object.assign(outcome.error, outcome.fields)
  return unwrap(outcome)
}
