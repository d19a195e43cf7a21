import { item } from '@shared/lists'
import type { Line, Word } from '../fields/line'
import { COMMON_WORDS } from './words'

export const keyOf = (words: Word[]): string => words.map(({ key }) => key).join(' ')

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
      name.every((part, next) => words[at + next]?.key === part.key),
    )
    if (whole) return { name: whole, length: whole.length }
    return owners.length === 1 && !COMMON_WORDS.has(key)
      ? { name: item(owners, 0), length: 1 }
      : undefined
  }
}

/** Each word of the output that belongs to one of these names, with the name. */
export function mentionsOf(runs: Word[][], lines: Line[]): Map<Word, string> {
  const match = matcherOf(runs)
  const mentions = new Map<Word, string>()
  for (const { words } of lines)
    for (let at = 0; at < words.length;) {
      const { name, length = 1 } = match(words, at) ?? {}
      for (const word of name ? words.slice(at, at + length) : [])
        mentions.set(word, name?.map(({ text }) => text).join(' ') ?? '')
      at += length
    }
  return mentions
}
