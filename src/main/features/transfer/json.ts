import { printParseErrorCode, visit } from 'jsonc-parser'
import { item, range } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { badFile } from '../../files/text'
import { placeOf, outline } from './jsonOutline'

/** JSON with one long list, which would take ten times its text's memory if parsed at once. */
export interface LongJson {
  /** Everything else. The list is there, but empty. */
  rest: unknown
  length: number
  /** Refuses the text on coming to a fault in it. */
  entries: () => Iterable<unknown>
}

/** Parses all but the outer object's list of this name, or says where the text is at fault. */
export function parseJson(text: string, name: string): LongJson {
  if (!/^\s*[{[]/.test(text)) throw badFile(phrase('file.notJson'))
  const { list, isClosed } = outline(text, name)

  function parse(part: string): unknown {
    try {
      return JSON.parse(part)
    } catch (error) {
      refuseFirstFault(text, isClosed)
      throw error
    }
  }
  if (!list) return { rest: parse(text), length: 0, entries: () => [] }

  const { cuts, length } = list
  function* entries() {
    for (const index of range(cuts.length - 1)) {
      const piece = text.slice(item(cuts, index) + 1, item(cuts, index + 1))
      // A blank one lies beside a stray comma, and must not pass for an empty list.
      yield* parse(piece.trim() && `[${piece}]`) as unknown[]
    }
  }
  const rest = parse(text.slice(0, item(cuts, 0) + 1) + text.slice(item(cuts, -1)))
  return { rest, length, entries }
}

/** Refuses the text if its list has a fault. */
export function checkEntries({ entries }: LongJson): void {
  for (const entry of entries()) void entry
}

/** `JSON.parse` is far quicker, but does not say where it failed. */
function refuseFirstFault(text: string, isClosed: boolean): void {
  visit(
    text,
    {
      onError(code, offset, length) {
        if (!isClosed && offset + length >= text.trimEnd().length) {
          throw badFile(phrase('file.cutOff', { place: placeOf(text, text.length) }))
        }
        const fault = printParseErrorCode(code)
        throw badFile(phrase('file.badJson', { place: placeOf(text, offset), fault }))
      },
    },
    { disallowComments: true },
  )
}
