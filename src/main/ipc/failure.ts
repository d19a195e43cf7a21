import { say } from '@shared/messages'
import type { Failure, Refusal } from '@shared/result'

/** A refusal as the bridge gives it, in words. */
export const failureOf = ({ code, reason }: Refusal): Failure => ({
  ok: false,
  code,
  message: say(reason),
})
