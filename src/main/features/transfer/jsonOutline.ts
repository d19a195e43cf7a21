import { parse as parseLoosely } from 'jsonc-parser'
import { item } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import { MAX_NESTING } from './format'

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}')

/** Characters. What is parsed from so few is gone before the collector has to move it. */
const PIECE = 20_000

/** A list in a text: where its opening bracket, some of its commas and its closing bracket are. */
interface List {
  cuts: number[]
  length: number
}

export function placeOf(text: string, index: number): Phrase {
  let line = 1
  let lineStart = 0
  for (let end = text.indexOf('\n'); end >= 0 && end < index; end = text.indexOf('\n', end + 1)) {
    line++
    lineStart = end + 1
  }
  return phrase('place.inText', { line, column: index - lineStart + 1 })
}

/**
 * Finds the outer object's list of this name, unless it is empty. Refuses deep nesting, before a
 * parser spends memory on it.
 */
export function outline(text: string, name: string): { list?: List; isClosed: boolean } {
  let list: List | undefined
  let open: List | undefined
  let depth = 0
  let [keyStart, keyEnd, lastCut] = [0, 0, 0]
  for (let index = 0; index < text.length; index++) {
    switch (text.charCodeAt(index)) {
      case QUOTE:
        keyStart = index
        keyEnd = index = closingQuote(text, index)
        break
      case OPEN_LIST:
      case OPEN_OBJECT:
        if (++depth > MAX_NESTING) {
          const place = placeOf(text, index)
          throw new Refusal('too-large', phrase('file.tooDeep', { limit: MAX_NESTING, place }))
        }
        if (
          depth === 2 &&
          text[index] === '[' &&
          parseLoosely(text.slice(keyStart, keyEnd + 1)) === name
        )
          open = { cuts: [(lastCut = index)], length: 1 }
        keyEnd = 0
        break
      case COMMA:
        if (!open || depth > 2) break
        open.length++
        if (index - lastCut > PIECE) open.cuts.push((lastCut = index))
        break
      case CLOSE_LIST:
      case CLOSE_OBJECT:
        if (--depth > 1 || !open) break
        open.cuts.push(index)
        list = /\S/.test(text.slice(item(open.cuts, 0) + 1, index)) ? open : undefined
        open = undefined
    }
  }
  return { list, isClosed: depth <= 0 }
}

function closingQuote(text: string, opening: number): number {
  let index = opening + 1
  while (index < text.length && text.charCodeAt(index) !== QUOTE)
    index += text.charCodeAt(index) === BACKSLASH ? 2 : 1
  return index
}
