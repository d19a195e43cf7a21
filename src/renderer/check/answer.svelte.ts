import type { Result } from '@shared/result'

/** The answer to a call. Unlike a query's, it is withdrawn as soon as anything that the call reads changes. */
export function answerTo<T>(call: () => Promise<Result<T>> | undefined) {
  let result = $state.raw<Result<T>>()
  $effect.pre(() => {
    let isLatest = true
    result = undefined
    void call()?.then((answer) => {
      if (isLatest) result = answer
    })
    return () => (isLatest = false)
  })
  return {
    get result() {
      return result
    },
  }
}
