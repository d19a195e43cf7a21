import { IntlMessageFormat } from 'intl-messageformat'
import type { Arguments } from './compiled/arguments'
import english from './compiled/en'
import { phrase, type MessageId, type Phrase, type Text } from './phrase'

/** British, for lists with no comma before their last item. */
const LOCALE = 'en-GB'

const CATALOGUE = english as Record<MessageId, ReturnType<IntlMessageFormat['getAst']>>
const formats = new Map<MessageId, IntlMessageFormat>()

/** The blocks that Unicode writes right to left, and the characters that steer direction. */
const CAN_REORDER =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u

/** Keeps a name from reordering the sentence around it. Text that cannot do so stays plain. */
const isolate = (text: string): string =>
  CAN_REORDER.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, '')}\u2069` : text

const listOf = (items: Text[], type: Intl.ListFormatType) =>
  new Intl.ListFormat(LOCALE, { type }).format(items.map(say))

function format({ id, values }: Phrase): string {
  const message = formats.get(id) ?? new IntlMessageFormat(CATALOGUE[id], LOCALE)
  formats.set(id, message)
  // Only what the message asks for is worded, since a whole player or rule set may be handed in.
  const worded = new Proxy(
    {},
    {
      has: (_, name: string) => name in values,
      get(_, name: string) {
        const value = values[name] ?? ''
        if (typeof value === 'boolean') return String(value)
        return typeof value === 'number' || value instanceof Date ? value : say(value)
      },
    },
  )
  return String(message.format(worded))
}

/** Puts a phrase, a list or a name into words. */
export function say(text: Text): string {
  if (typeof text !== 'object') return isolate(String(text))
  if ('allOf' in text) return listOf(text.allOf, 'conjunction')
  return 'anyOf' in text ? listOf(text.anyOf, 'disjunction') : format(text)
}

/** The words of a message. */
export const t = <Id extends MessageId>(id: Id, ...values: Arguments[Id]): string =>
  format(phrase(id, ...values))
