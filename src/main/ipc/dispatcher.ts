import type * as z from 'zod'
import { requests, type Method, type Request } from '@shared/contract'
import { Refusal, type Result } from '@shared/result'
import { explain, parse } from '@shared/validation'
import { attempt, diskCause, isDamage } from '../storage/failures'
import type { Context, Handlers } from './context'
import { appHandlers } from './handlers/app'
import { fileHandlers } from './handlers/files'
import { historyHandlers } from './handlers/history'
import { labHandlers } from './handlers/lab'
import { playHandlers } from './handlers/play'
import { playerHandlers } from './handlers/players'
import { recordHandlers } from './handlers/records'

export type Dispatch = (method: unknown, request: unknown) => Promise<Result<unknown>>

const isMethod = (name: unknown): name is Method =>
  typeof name === 'string' && Object.hasOwn(requests, name)

/** The one way in from the bridge: parse, call, and answer with a value even when things break. */
export function createDispatcher(context: Context): Dispatch {
  const handlers: Handlers = {
    ...playerHandlers(context),
    ...playHandlers(context),
    ...historyHandlers(context),
    ...recordHandlers(context),
    ...fileHandlers(context),
    ...labHandlers(context),
    ...appHandlers(context),
  }

  function call<M extends Method>(method: M, request: unknown) {
    const schema = requests[method] as z.ZodType as z.ZodType<Request<M>>
    const refuse = (problem: Parameters<typeof explain>[0]) =>
      new Refusal('bad-request', explain(problem, 'The request'))
    return handlers[method](parse(schema, request ?? {}, refuse))
  }

  async function callWithRecovery(method: unknown, request: unknown) {
    if (!isMethod(method)) throw new Refusal('bad-request', 'There is no such method.')
    await context.library.readable
    try {
      return await call(method, request)
    } catch (error) {
      if (!isDamage(error)) throw error
      context.desktop.logError(error)
      await context.library.recover()
      return call(method, request)
    }
  }

  return async (method, request) => {
    try {
      return await attempt(() => callWithRecovery(method, request))
    } catch (error) {
      context.desktop.logError(error)
      const cause = diskCause(error) ?? (error instanceof Error ? error.message : String(error))
      return new Refusal('internal', `Something went wrong: ${cause}.`).toFailure()
    }
  }
}
