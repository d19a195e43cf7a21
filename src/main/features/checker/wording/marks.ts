import type { Span } from '@shared/model/checker'
import { straight } from './transcripts'

interface Character extends Span {
  text: string
}

/** Each with its accents. The style of an apostrophe is no difference. */
const charactersOf = (line: string): Character[] =>
  Array.from(line.matchAll(/\P{M}\p{M}*/gu), ({ 0: text, index }) => ({
    text: straight(text),
    start: index,
    end: index + text.length,
  }))

function sharedStart(one: Character[], other: Character[]): number {
  const index = one.findIndex(({ text }, at) => text !== other[at]?.text)
  return index < 0 ? one.length : index
}

function spanOf(characters: Character[]): Span[] {
  const [first, last] = [characters[0], characters.at(-1)]
  return first && last ? [{ start: first.start, end: last.end }] : []
}

/** What lies between the start and the end that two lines share. */
export function marksOf(found: string, expected: string): { found: Span[]; expected: Span[] } {
  // An indent is the difference only where nothing else is.
  const isIndent = straight(found).trimStart() === straight(expected).trimStart()
  const compared = (line: string) =>
    charactersOf(line).slice(isIndent ? 0 : line.search(/[^ \t]|$/))
  const [theirs, ours] = [compared(found), compared(expected)]
  const start = sharedStart(theirs, ours)
  const end = sharedStart(theirs.slice(start).reverse(), ours.slice(start).reverse())
  const between = (line: Character[]) => spanOf(line.slice(start, line.length - end))
  return { found: between(theirs), expected: between(ours) }
}
