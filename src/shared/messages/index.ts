import { IntlMessageFormat } from 'intl-messageformat'
import english from './compiled/en'
import { TRANSLATIONS } from './compiled/translations'
import { isolate, turnSums } from './direction'
import { directionOf, ENGLISH, LANGUAGES, type Locale } from './languages'
import { phrase, type Arguments, type MessageId, type Phrase, type Text } from './phrase'

type Catalogue = Record<MessageId, ReturnType<IntlMessageFormat['getAst']>>

let locale = ENGLISH
let wanted = locale
let translated: Partial<Catalogue> = {}
let numerals: Intl.NumberFormat | undefined
const formats = new Map<MessageId, IntlMessageFormat>()

export const currentLocale = (): Locale => locale

/** Loads a language, and words everything in it from then on. Of calls that overlap, the last counts. */
export async function useLocale(next: Locale): Promise<void> {
  wanted = next
  const words = next.language === 'en' ? {} : (await TRANSLATIONS[next.language]()).default
  if (wanted !== next || next.formats === locale.formats) return
  locale = next
  translated = words as Partial<Catalogue>
  numerals = undefined
  formats.clear()
}

/** A number with no grouping, as a line's or a die's is, in the region's digits. */
function numeral(value: number): string {
  numerals ??= new Intl.NumberFormat(locale.formats, { useGrouping: false })
  return numerals.format(value)
}

/** The Arabic messages' own numbers are in Arabic-Indic digits, which not every region uses. */
const inRegionsDigits = (parts: Catalogue[MessageId]) =>
  JSON.parse(
    JSON.stringify(parts).replace(/[٠-٩]/g, (digit) => numeral('٠١٢٣٤٥٦٧٨٩'.indexOf(digit))),
  ) as typeof parts

function formatFor(id: MessageId): IntlMessageFormat {
  // A message that is new in English can be tried before it is translated.
  const parts = translated[id] ?? (english as Catalogue)[id]
  return new IntlMessageFormat(inRegionsDigits(parts), locale.formats)
}

/** By the language and not the region, so that a list is punctuated like the sentence around it. */
const listOf = (items: Text[], type: Intl.ListFormatType) =>
  new Intl.ListFormat(LANGUAGES[locale.language].formats, { type }).format(items.map(say))

function format({ id, values }: Phrase): string {
  const message = formats.get(id) ?? formatFor(id)
  formats.set(id, message)
  // Only what the message asks for is worded, since a whole player or rule set may be handed in.
  // The build has put a `$` before each argument that is shown bare.
  const worded = new Proxy(
    {},
    {
      has: (_, name: string) => name.replace('$', '') in values,
      get(_, name: string) {
        const value = values[name.replace('$', '')] ?? ''
        if (typeof value === 'boolean') return String(value)
        return name.startsWith('$') && !(value instanceof Date) ? say(value) : value
      },
    },
  )
  const words = String(message.format(worded))
  return directionOf(locale.language) === 'rtl' ? turnSums(words) : words
}

/** Puts a phrase, a list, a number or a name into words. */
export function say(text: Text): string {
  if (typeof text === 'number') return numeral(text)
  if (typeof text === 'string') return isolate(text, directionOf(locale.language))
  if ('allOf' in text) return listOf(text.allOf, 'conjunction')
  return 'anyOf' in text ? listOf(text.anyOf, 'disjunction') : format(text)
}

/** The words of a message. */
export const t = <Id extends MessageId>(id: Id, ...values: Arguments[Id]): string =>
  format(phrase(id, ...values))
