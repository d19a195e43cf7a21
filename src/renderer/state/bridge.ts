import type { Bridge } from '@shared/bridge'
import type { Progress } from '@shared/bridge/events'
import type { SavedAs } from '@shared/bridge/method'
import { t } from '@shared/messages'
import type { Result } from '@shared/model/result'
import { toasts } from './toasts.svelte'

declare global {
  interface Window {
    mudlark: Bridge<File>
  }
}

export const bridge = window.mudlark

/** Unwraps a call's result. A refusal is shown in a toast, and gives undefined. */
export async function orToast<T>(call: Promise<Result<T>>): Promise<T | undefined> {
  const result = await call
  if (result.ok) return result.value
  toasts.problem(result.message)
  return undefined
}

/** Makes a call that takes long: it reports its progress, and stops when the signal is aborted. */
export async function runTask<T>(
  call: (taskId: string) => Promise<T>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (progress: Progress) => void },
): Promise<T> {
  const taskId = crypto.randomUUID()
  const cancel = () => void bridge.cancel({ taskId })
  const stopListening = bridge.onEvent((event) => {
    if (event.type === 'progress' && event.taskId === taskId) onProgress?.(event.progress)
  })
  const answer = call(taskId)
  if (signal?.aborted) cancel()
  signal?.addEventListener('abort', cancel)
  try {
    return await answer
  } finally {
    signal?.removeEventListener('abort', cancel)
    stopListening()
  }
}

/** Nothing, if the user cancelled. */
export function newsOfSaving(result: Result<SavedAs>): string {
  if (!result.ok) return result.message
  return result.value ? t('common.savedAs', { fileName: result.value }) : ''
}
