import type { Phrase } from '@shared/messages/phrase'
import { Refusal, type RefusalCode } from '@shared/model/result'

/** How a job ended, as plain data: between threads an error loses its class and its codes. */
export type Packed =
  { value: unknown } | { code: RefusalCode; reason: Phrase } | { error: Error; fields: object }

export async function pack(work: () => unknown): Promise<Packed> {
  try {
    return { value: await work() }
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, reason: error.reason }
    if (error instanceof Error) return { error, fields: { ...error } }
    throw error
  }
}

export function unpack(packed: Packed): unknown {
  if ('error' in packed) throw Object.assign(packed.error, packed.fields)
  if ('reason' in packed) throw new Refusal(packed.code, packed.reason)
  return packed.value
}
