import type { Result } from '@shared/result'
import { orTell } from './bridge'
import { saved } from './saved.svelte'

/** The latest answer to a call, which is made again when anything it reads changes. */
export function query<T>(call: () => Promise<Result<T>> | undefined) {
  let value = $state.raw<T>()
  $effect(() => {
    let isLatest = true
    const answer = call()
    if (!answer) value = undefined
    else void orTell(answer).then((result) => isLatest && (value = result))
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
