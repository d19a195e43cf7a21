import type { Bridge } from '@shared/contract'
import type { Result } from '@shared/result'
import { toasts } from './toasts.svelte'

declare global {
  interface Window {
    mudlark: Bridge<File>
  }
}

export const bridge = window.mudlark

/** A call's value. A refusal is shown to the user, and gives undefined. */
export async function orTell<T>(call: Promise<Result<T>>): Promise<T | undefined> {
  const result = await call
  if (result.ok) return result.value
  toasts.problem(result.message)
  return undefined
}
