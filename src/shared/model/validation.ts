import type * as z from 'zod'
import { phrase, type Phrase } from '../messages/phrase'

/** A whole sentence. One that names the faulty value is given the words for it. */
type Reason = Phrase | ((subject: Phrase) => Phrase)

export interface Problem {
  path: PropertyKey[]
  reason: Reason
}

/** The options with which a custom check carries its reason. */
export const because = (reason: Reason) => ({ params: { reason } })

/** Words that must be typed exactly, as a list to choose from. */
export const anyQuoted = (words: readonly unknown[]) => ({
  anyOf: words.map((word) => phrase('invalid.quoted', { text: String(word) })),
})

const notValid: Reason = (subject) => phrase('invalid.other', { subject })

/** Goes by the issue's code. Its `message` is zod's own English, and is never shown. */
function reasonFor(issue: z.core.$ZodIssue): Reason {
  if (issue.input === undefined) return (subject) => phrase('invalid.missing', { subject })
  switch (issue.code) {
    case 'custom':
      return (issue.params?.reason as Reason | undefined) ?? notValid
    case 'unrecognized_keys': {
      const rule = String(issue.keys[0]).slice(0, 50)
      return (subject) => phrase('invalid.unknownRule', { subject, rule })
    }
    case 'invalid_type':
      return (subject) => phrase('invalid.type', { subject, expected: issue.expected })
    case 'invalid_value':
      return (subject) => phrase('invalid.choice', { subject, choices: anyQuoted(issue.values) })
    case 'invalid_format':
      return (subject) => phrase('invalid.format', { subject, format: issue.format })
    case 'too_small':
      return (subject) =>
        phrase('invalid.tooSmall', { subject, origin: issue.origin, limit: Number(issue.minimum) })
    case 'too_big':
      return (subject) =>
        phrase('invalid.tooBig', { subject, origin: issue.origin, limit: Number(issue.maximum) })
    case 'invalid_union': {
      const options = 'options' in issue && issue.options
      return options
        ? (subject) => phrase('invalid.choice', { subject, choices: anyQuoted(options) })
        : notValid
    }
    default:
      return notValid
  }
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
  const issues = schema.safeParse(value, { reportInput: true }).error?.issues ?? []
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]
  return { path: issue?.path ?? [], reason: issue ? reasonFor(issue) : notValid }
}

/** The problem as a sentence about its field, or about the `whole` value where it is in none. */
export function explain({ path, reason }: Problem, whole: 'request' | 'it'): Phrase {
  if (typeof reason !== 'function') return reason
  const field = path.filter((key) => typeof key === 'string').join('.')
  return reason(
    field ? phrase('invalid.subject.field', { field }) : phrase(`invalid.subject.${whole}`),
  )
}
