import { item } from '@shared/lists'
import type { Line, Word } from '../fields/line'
import { COMMON_WORDS } from './words'

/** A name that stands in one frame this often, where no other ever does, is only a word there. */
const HABIT = 3

export const keyOf = (words: Word[]): string => words.map(({ key }) => key).join(' ')

/** "Chance" and "A" may be players, but "chance" and "a" are then still words. */
const isSpeltAs = (word: Word | undefined, { key, text }: Word) =>
  word?.key === key && (word.text !== key || text === key || !COMMON_WORDS.has(key))

/** Reads the name that starts at a word: a whole one, or a part that only one name has. */
function matcherOf(runs: Word[][]) {
  const names = [...new Map(runs.toReversed().map((run) => [keyOf(run), run])).values()]
  const byWord = Map.groupBy(
    names
      .sort((a, b) => b.length - a.length)
      .flatMap((name) => name.map(({ key }) => ({ key, name }))),
    ({ key }) => key,
  )
  // Names that are found in "Anas turn" have a possessive's ending, which is dropped elsewhere.
  const arePossessive = names.every((name) => keyOf(name).endsWith('s'))
  return (words: Word[], at: number) => {
    const { key } = item(words, at)
    const parts = byWord.get(key) ?? (arePossessive ? byWord.get(`${key}s`) : undefined)
    const owners = parts?.map(({ name }) => name)
    if (!owners) return undefined
    const whole = owners.find((name) =>
      name.every((part, next) => isSpeltAs(words[at + next], part)),
    )
    if (whole) return { name: whole, length: whole.length }
    return owners.length === 1 && !COMMON_WORDS.has(key)
      ? { name: item(owners, 0), length: 1 }
      : undefined
  }
}

interface Mention {
  name: Word[]
  words: Word[]
  /** The words on either side. */
  frame: string
}

function isWording(inFrame: Mention[]): boolean {
  const { name, words } = item(inFrame, 0)
  const isOneName = inFrame.every((mention) => mention.name === name)
  return inFrame.length >= HABIT && isOneName && COMMON_WORDS.has(keyOf(words))
}

/** Each word of the output that belongs to one of these names, with the name. */
export function mentionsOf(runs: Word[][], lines: Line[]): Map<Word, string> {
  const match = matcherOf(runs)
  const found: Mention[] = []
  for (const { words } of lines) {
    for (let at = 0; at < words.length;) {
      const { name, length = 1 } = match(words, at) ?? {}
      const beside = (word?: Word) => (word?.key === words[at]?.key ? '@' : word?.key)
      const frame = name && `${beside(words[at - 1])} ${beside(words[at + length])}`
      if (frame) found.push({ name, words: words.slice(at, at + length), frame })
      at += length
    }
  }
  const mentions = new Map<Word, string>()
  for (const inFrame of Map.groupBy(found, ({ frame }) => frame).values()) {
    if (isWording(inFrame)) continue
    for (const { name, words } of inFrame)
      for (const word of words) mentions.set(word, name.map(({ text }) => text).join(' '))
  }
  return mentions
}
