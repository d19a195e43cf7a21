import { tick } from 'svelte'
import type { Result } from '@shared/result'
import { orTell } from './bridge'
import { saved } from './saved.svelte'

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
const unanswered = new Set<Promise<unknown>>()

/** Waits for every query, and for those that their answers lead to. */
export async function allAnswered(): Promise<void> {
  do {
    await Promise.all(unanswered)
    await tick()
  } while (unanswered.size > 0)
}

/** The latest answer to a call, which is made again when anything it reads changes. */
export function query<T>(call: () => Promise<Result<T>> | undefined) {
  let value = $state.raw<T>()
  $effect(() => {
    let isLatest = true
    const answer = call()
    if (!answer) value = undefined
    else {
      const shown = orTell(answer).then((result) => {
        if (isLatest) value = result
        unanswered.delete(shown)
      })
      unanswered.add(shown)
    }
    return () => (isLatest = false)
  })
  return {
    get value() {
      return value
    },
  }
}

/** A query that also follows the saved games and players. */
export const liveQuery = <T>(call: () => Promise<Result<T>>) =>
  query(() => {
    void [saved.gamesRevision, saved.players]
    return call()
  })
