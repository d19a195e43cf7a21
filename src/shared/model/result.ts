import { say } from '../messages'
import type { Phrase } from '../messages/phrase'

export type RefusalCode =
  | 'bad-request'
  | 'forbidden'
  | 'not-found'
  | 'name-taken'
  | 'shared-game'
  | 'stale'
  | 'illegal-move'
  | 'bad-file'
  | 'too-large'
  | 'save-failed'
  | 'damaged'
  | 'newer-data'
  | 'busy'
  | 'cancelled'
  | 'internal'

export interface Failure {
  ok: false
  code: RefusalCode
  message: string
}

export type Result<T> = { ok: true; value: T } | Failure

/** An expected "no". Its reason stays data until it is shown, or crosses the bridge as a `Failure`. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly reason: Phrase,
  ) {
    super(`${code}: ${JSON.stringify(reason)}`)
  }
}

/** A refusal as the bridge gives it, in words. */
export const failureOf = ({ code, reason }: Refusal): Failure => ({
  ok: false,
  code,
  message: say(reason),
})
