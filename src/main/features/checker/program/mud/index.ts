// Tests the ten functions of the exercise, each by itself.
import { item } from '@shared/lists'
import { say, t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import type { FailedCall, FunctionCheck } from '@shared/model/checker'
import { FUNCTION_NAMES, type Argument, type FunctionName } from '@shared/model/exercise'
import { faultInDice } from '../../judge/dice'
import { marksOf } from '../../wording/marks'
import { comparable } from '../../wording/transcripts'
import type { Exercise } from '../exercise'
import type { CallResult, Facts, Python, RunStop } from '../python'
import { explain } from '../stops'
import { callsOf, type Call } from './calls'

const inPython = (value: Argument) =>
  typeof value === 'boolean' ? (value ? 'True' : 'False') : JSON.stringify(value)
const valueOf = ({ returned }: CallResult) =>
  returned && 'value' in returned ? returned.value : undefined
const shown = ({ returned }: CallResult) =>
  returned && 'value' in returned ? inPython(returned.value) : (returned?.shown ?? 'None')

/** Each printed line that differs only as it may is taken to be the expected one. */
const aligned = (printed: string[], expected: string[]) =>
  expected.map((line, at) => {
    const own = printed[at]
    return own !== undefined && comparable('mud', own, line) === comparable('mud', line, line)
      ? own
      : line
  })

function passes({ arguments: [count], returns, prints }: Call, result: CallResult): boolean {
  if (result.stop) return false
  if (prints)
    return (
      prints.length === result.printed.length &&
      aligned(result.printed, prints).every((line, at) => line === result.printed[at])
    )
  const value = valueOf(result)
  return returns === undefined
    ? typeof value === 'string' && RegExp(`^[1-6]{${count}}$`).test(value)
    : value === returns
}

function failureOf(name: FunctionName, call: Call, result: CallResult): FailedCall {
  const { stop } = result
  const { returns, prints } = call
  const expected = prints
    ? aligned(result.printed, prints).join('\n')
    : returns === undefined
      ? null
      : inPython(returns)
  const got = stop ? null : prints ? result.printed.join('\n') : shown(result)
  const text = `${name}(${call.arguments.map(inPython).join(', ')})`
  const values = { call: text, expected: expected ?? '', got: got ?? '' }
  const isText = prints ?? (typeof returns === 'string' && typeof valueOf(result) === 'string')
  const sort = prints ? 'prints' : expected === null ? 'dice' : 'returns'
  const isReturned = prints && result.printed.length === 0 && typeof valueOf(result) === 'string'
  const { line, code, message, detail } = stop
    ? explain(stop)
    : isReturned
      ? {
          line: result.last,
          code: 'returned',
          message: t('mud.program.returned', { call: text }),
          detail: undefined,
        }
      : {
          line: result.last,
          code: 'function',
          message: t('mud.program.wrongCall', { ...values, sort }),
          detail: undefined,
        }
  return {
    call: text,
    isPrinted: prints !== undefined,
    expected,
    got,
    marks:
      expected !== null && got !== null && isText
        ? marksOf(got, expected)
        : { found: [], expected: [] },
    fault: {
      line,
      code,
      detail,
      message: stop ? t('mud.program.inCall', { call: text, message }) : message,
    },
    ran: result.ran,
    last: line ?? result.last,
  }
}

async function firstFailure(
  name: FunctionName,
  calls: Call[],
  python: Python,
): Promise<FailedCall | { stop: RunStop } | null> {
  const reply = await python.call(
    name,
    calls.map((call) => call.arguments),
  )
  const nothing = { returned: null, printed: [], ran: [], last: null, stop: null }
  if ('stop' in reply) return { stop: reply.stop }
  const { results } = reply
  const at = calls.findIndex((call, index) => !passes(call, results[index] ?? nothing))
  const { stop } = results[at] ?? nothing
  if (stop && !explain(stop).isFault) return { stop }
  if (at >= 0) return failureOf(name, item(calls, at), results[at] ?? nothing)
  if (name !== 'get_random_dice_string') return null

  const rolls = results.map((result) => String(valueOf(result)))
  const isSeeded = new Set(rolls).size === new Set(rolls.map(({ length }) => length)).size
  const unfair = isSeeded
    ? phrase('check.fault.repeatedDice')
    : faultInDice(rolls.map((roll) => [...roll].map(Number)))
  if (!unfair) return null
  const failure = failureOf(name, item(calls, -1), item(results, -1))
  return { ...failure, fault: { line: failure.last, code: 'fairDice', message: say(unfair) } }
}

/** Names that differ only in case, underscores or plurals are meant to be the same. */
const loosely = (name: string) => name.toLowerCase().replace(/[_s]/g, '')

async function checkFunction(
  name: FunctionName,
  { functions }: Facts,
  python: Python,
): Promise<FunctionCheck | { stop: RunStop }> {
  const written = functions.findLast((one) => one.name === name)
  const lines = written ? { first: written.first, last: written.last } : null
  if (!written || written.isEmpty) {
    const near = functions.find((one) => one.name !== name && loosely(one.name) === loosely(name))
    return { name, result: 'unwritten', lines, failure: null, nearName: near?.name }
  }
  let failure: FailedCall | null = null
  for (const calls of callsOf(name)) {
    const found = await firstFailure(name, calls, python)
    if (!found) return { name, result: 'right', lines, failure: null }
    if ('stop' in found) return found
    failure ??= found
  }
  return { name, result: 'wrong', lines, failure }
}

async function checkAll(
  facts: Facts,
  python: Python,
): Promise<FunctionCheck[] | { stop: RunStop }> {
  const checks = []
  for (const name of FUNCTION_NAMES) {
    const check = await checkFunction(name, facts, python)
    if ('stop' in check) return check
    checks.push(check)
  }
  return checks
}

export const mudExercise: Exercise<'mud'> = {
  functions: {
    // Any program may have a `display_welcome`, so that alone is no sign of the exercise.
    areIn: ({ functions }) =>
      FUNCTION_NAMES.slice(1).some((name) => functions.some((one) => one.name === name)),
    check: checkAll,
  },
}
