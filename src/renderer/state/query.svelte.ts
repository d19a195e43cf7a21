import { getAbortSignal, tick } from 'svelte'
import type { Result } from '@shared/model/result'
import { saved } from './saved.svelte'
import { toasts } from './toasts.svelte'

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
const unanswered = new Set<Promise<unknown>>()

/** Waits for every query, and for those that their answers lead to. */
export async function allAnswered(): Promise<void> {
  do {
    await Promise.all(unanswered)
    await tick()
  } while (unanswered.size > 0)
}

/**
 * The answer to a call, which is made again when anything it reads changes. A refusal is shown as a
 * message, unless the screen `showsRefusal` itself.
 */
export function query<T>(
  call: () => Promise<Result<T>> | undefined,
  { showsRefusal = false } = {},
) {
  const asked = $derived(call())
  let latest = $state.raw<{ asked: unknown; result: Result<T> }>()
  $effect(() => {
    const [question, signal] = [asked, getAbortSignal()]
    if (!question) return void (latest = undefined)
    const shown = question.then((result) => {
      if (!result.ok && !showsRefusal) toasts.problem(result.message)
      if (!signal.aborted) latest = { asked: question, result }
      unanswered.delete(shown)
    })
    unanswered.add(shown)
  })
  return {
    /** Stays while the next is on its way, so that the screen does not flicker. */
    get value() {
      return latest?.result.ok ? latest.result.value : undefined
    },
    /** Undefined while the next is on its way. */
    get result() {
      return latest?.asked === asked ? latest?.result : undefined
    },
  }
}

/** A query that also follows the saved games and players. */
export const liveQuery = <T>(call: () => Promise<Result<T>> | undefined) =>
  query(() => {
    void [saved.gamesRevision, saved.players]
    return call()
  })
