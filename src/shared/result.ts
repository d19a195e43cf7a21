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

/** An expected "no", worded for the user. It crosses a process boundary as a `Failure`. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message)
  }

  toFailure(): Failure {
    return { ok: false, code: this.code, message: this.message }
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value
  throw new Refusal(result.code, result.message)
}
