// One program's sandbox. Whatever comes back from it is checked before it is believed.
import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import type { Argument } from '@shared/model/exercise'
import { PYTHON_LIMITS } from '@shared/model/python'
import type { Program, PythonTask, RunPython } from '@shared/model/python'

const line = z.int().min(1).max(1_000_000)
const text = z.string().max(4000)

const stop = z.union([
  z.object({
    type: z.literal('error'),
    line: line.nullable(),
    error: text,
    message: text,
    missing: text,
  }),
  z.object({ type: z.enum(['endless', 'flood', 'slow']), line: line.nullable() }),
  z.object({ type: z.literal('prompt'), line: line.nullable(), prompt: text }),
])

const facts = z.object({
  functions: z.array(z.object({ name: text, first: line, last: line, isEmpty: z.boolean() })),
  bareNumbers: z.array(z.object({ value: z.number(), line })),
  firstList: line.nullable(),
  hasComments: z.boolean(),
})

const result = z.object({
  returned: z
    .union([
      z.object({ value: z.union([text, z.number(), z.boolean()]) }),
      z.object({ shown: text }),
    ])
    .nullable(),
  printed: z.array(text),
  ran: z.array(line),
  last: line.nullable(),
  stop: stop.nullable(),
})

/** Each printed line has its text, the line of the source that printed it, and the dice just drawn. */
const game = z.object({
  printed: z
    .array(z.tuple([text, line.nullable(), z.array(z.int()).max(100)]))
    .max(3 * PYTHON_LIMITS.linesInGame),
  /** Its first prompts, each `after` so many printed lines. */
  prompts: z.array(z.object({ prompt: text, line: line.nullable(), after: z.int() })),
  stop: stop.nullable(),
})

const ended = z.object({ lost: z.enum(['time', 'memory', 'crash']) })

export type Facts = z.infer<typeof facts>
export type CallResult = z.infer<typeof result>
export type Run = z.infer<typeof game>

/** Why some Python did not run to its end. */
export type RunStop = z.infer<typeof stop> | { type: z.infer<typeof ended>['lost']; line: null }

export function openPython(program: Program, runPython: RunPython) {
  const sandbox = randomUUID()
  let deadline: number | undefined

  async function ask<Reply>(
    task: PythonTask,
    schema: z.ZodType<Reply>,
  ): Promise<Reply | { stop: RunStop }> {
    deadline ??= performance.now() + PYTHON_LIMITS.secondsInAll * 1000
    if (performance.now() > deadline) return { stop: { type: 'slow', line: null } }
    const json = await runPython(sandbox, { ...task, program })
    try {
      const reply: unknown = JSON.parse(json)
      const { data } = ended.safeParse(reply)
      return data ? { stop: { type: data.lost, line: null } } : schema.parse(reply)
    } catch {
      return { stop: { type: 'crash', line: null } }
    }
  }

  return {
    inspect: () => ask({ type: 'inspect' }, z.union([facts, z.object({ stop })])),
    call: (name: string, calls: Argument[][]) =>
      ask(
        { type: 'calls', name, calls },
        z.union([
          z.object({ results: z.array(result).min(1).max(calls.length) }),
          z.object({ stop }),
        ]),
      ),
    play: (task: Omit<Extract<PythonTask, { type: 'games' }>, 'type'>) =>
      ask(
        { type: 'games', ...task },
        z.object({ games: z.array(game).min(1).max(task.seeds.length) }),
      ),
    close: () => runPython(sandbox, null),
  }
}

export type Python = ReturnType<typeof openPython>
