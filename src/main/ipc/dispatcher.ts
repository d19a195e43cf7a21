import type * as z from 'zod'
import { requests, type Method, type Request } from '@shared/contract'
import { NOT_DATA } from '@shared/events'
import { phrase } from '@shared/messages/phrase'
import { Refusal, type Result } from '@shared/result'
import { explain, parse, type Problem } from '@shared/validation'
import { diskCause } from '../storage/failures'
import type { Context, Handlers } from './context'
import { failureOf } from './failure'
import { appHandlers } from './handlers/app'
import { binHandlers } from './handlers/bin'
import { checkHandlers } from './handlers/check'
import { experimentHandlers } from './handlers/experiments'
import { fileHandlers } from './handlers/files'
import { groupHandlers } from './handlers/groups'
import { historyHandlers } from './handlers/history'
import { knockoutHandlers } from './handlers/knockout'
import { labHandlers } from './handlers/lab'
import { playHandlers } from './handlers/play'
import { playerHandlers } from './handlers/players'
import { printHandlers } from './handlers/printing'
import { recordHandlers } from './handlers/records'
import { stickerHandlers } from './handlers/stickers'

export type Dispatch = (method: unknown, request: unknown) => Promise<Result<unknown>>

const isMethod = (name: unknown): name is Method =>
  typeof name === 'string' && Object.hasOwn(requests, name)

/** The one way in from the bridge: parse, call, and answer with a value even when things break. */
export function createDispatcher(context: Context): Dispatch {
  const handlers: Handlers = {
    ...groupHandlers(context),
    ...playerHandlers(context),
    ...playHandlers(context),
    ...knockoutHandlers(context),
    ...historyHandlers(context),
    ...binHandlers(context),
    ...recordHandlers(context),
    ...stickerHandlers(context),
    ...fileHandlers(context),
    ...experimentHandlers(context),
    ...labHandlers(context),
    ...checkHandlers(context),
    ...printHandlers(context, dispatch),
    ...appHandlers(context),
  }

  function call<M extends Method>(method: M, request: unknown) {
    const schema = requests[method] as z.ZodType as z.ZodType<Request<M>>
    const refuse = (problem: Problem) => new Refusal('bad-request', explain(problem, 'request'))
    return handlers[method](parse(schema, request ?? {}, refuse))
  }

  async function dispatch(method: unknown, request: unknown): Promise<Result<unknown>> {
    try {
      if (method === NOT_DATA) throw new Refusal('bad-request', phrase('refusal.notData'))
      if (!isMethod(method)) throw new Refusal('bad-request', phrase('refusal.noMethod'))
      return { ok: true, value: await context.retrying(() => call(method, request)) }
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'internal') context.desktop.logError(error)
      if (error instanceof Refusal) return failureOf(error)
      const cause = diskCause(error) ?? (error instanceof Error ? error.message : String(error))
      return failureOf(new Refusal('internal', phrase('refusal.internal', { cause })))
    }
  }

  return dispatch
}
