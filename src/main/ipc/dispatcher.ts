import { METHODS, type Method } from '@shared/bridge'
import { NOT_DATA } from '@shared/bridge/events'
import { phrase } from '@shared/messages/phrase'
import { failureOf, Refusal, type Result } from '@shared/model/result'
import { explain, parse, type Problem } from '@shared/model/validation'
import { binHandlers } from '../features/bin/handlers'
import { checkerHandlers } from '../features/checker/handlers'
import { classesHandlers } from '../features/classes/handlers'
import type { Context, Handlers } from '../features/context'
import { historyHandlers } from '../features/history/handlers'
import { knockoutHandlers } from '../features/knockout/handlers'
import { labHandlers } from '../features/lab/handlers'
import { playHandlers } from '../features/play/handlers'
import { playersHandlers } from '../features/players/handlers'
import { printHandlers } from '../features/print/handlers'
import { settingsHandlers } from '../features/settings/handlers'
import { transferHandlers } from '../features/transfer/handlers'
import type { AllJobs } from '../jobs/catalogue'
import { diskCause } from '../storage/failures'
import { CANCELLED, createWork, type Work } from '../work'

export type Dispatch = (
  method: unknown,
  request: unknown,
  taskId?: unknown,
) => Promise<Result<unknown>>

const isMethod = (name: unknown): name is Method =>
  typeof name === 'string' && Object.hasOwn(METHODS, name)

/** The one way in from the bridge: parse, call, and answer with a value even when things break. */
export function createDispatcher(context: Context<AllJobs>): Dispatch {
  /** Each call that has not been answered, with its task's id. */
  const running = new Map<AbortController, unknown>()

  const handlers: Handlers<typeof METHODS> = {
    ...binHandlers(context),
    ...checkerHandlers(context),
    ...classesHandlers(context),
    ...historyHandlers(context),
    ...knockoutHandlers(context),
    ...labHandlers(context),
    ...playHandlers(context),
    ...playersHandlers(context),
    ...printHandlers(context, dispatch),
    ...settingsHandlers(context),
    ...transferHandlers(context),
    cancel({ taskId }) {
      for (const [call, id] of running)
        if (taskId === undefined || id === taskId) call.abort(CANCELLED)
    },
  }

  function call(method: Method, request: unknown, work: Work) {
    const refuse = (problem: Problem) => new Refusal('bad-request', explain(problem, 'request'))
    const handler = handlers[method] as (request: unknown, work: Work) => unknown
    return handler(parse<unknown>(METHODS[method].request, request ?? {}, refuse), work)
  }

  async function dispatch(
    method: unknown,
    request: unknown,
    taskId?: unknown,
  ): Promise<Result<unknown>> {
    const controller = new AbortController()
    const work = createWork(controller.signal, (progress) => {
      if (typeof taskId === 'string') context.desktop.emit({ type: 'progress', taskId, progress })
    })
    running.set(controller, taskId)
    try {
      if (method === NOT_DATA) throw new Refusal('bad-request', phrase('refusal.notData'))
      if (!isMethod(method)) throw new Refusal('bad-request', phrase('refusal.noMethod'))
      return {
        ok: true,
        value: (await context.retrying(() => call(method, request, work))) ?? null,
      }
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'internal') context.desktop.logError(error)
      if (error instanceof Refusal) return failureOf(error)
      const cause = diskCause(error) ?? (error instanceof Error ? error.message : String(error))
      return failureOf(new Refusal('internal', phrase('refusal.internal', { cause })))
    } finally {
      running.delete(controller)
    }
  }

  return dispatch
}
