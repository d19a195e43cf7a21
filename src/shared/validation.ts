import type * as z from 'zod'

export interface Problem {
  path: PropertyKey[]
  message: string
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  string: 'text',
}

const wording: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'is missing'
  if (issue.code === 'unrecognized_keys') {
    return `has ${JSON.stringify(issue.keys[0]?.slice(0, 50))}, a rule that this version of Mudlark does not know`
  }
  if (issue.code === 'invalid_type')
    return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`
  return undefined
}

/** Parses `value`, or throws whatever `refuse` makes of its first problem. */
export function parse<T>(
  schema: z.ZodType<T>,
  value: unknown,
  refuse: (problem: Problem) => Error,
): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  throw refuse(firstProblem(schema, value))
}

/** An unknown rule comes first, as it may be why a known one is missing. */
export function firstProblem(schema: z.ZodType, value: unknown): Problem {
  const issues = schema.safeParse(value, { error: wording }).error?.issues ?? []
  const unknown = issues.find(({ code }) => code === 'unrecognized_keys')
  return unknown ?? issues[0] ?? { path: [], message: 'is not valid' }
}

/** A schema's message is either a whole sentence, or the end of one about the field. */
export function explain({ path, message }: Problem, whole: string): string {
  if (message.endsWith('.')) return message
  const field = path.filter((key) => typeof key === 'string').join('.')
  const subject = field ? `"${field}"` : whole
  return /^[A-Z]/.test(message) ? `${subject}: ${message}.` : `${subject} ${message}.`
}
