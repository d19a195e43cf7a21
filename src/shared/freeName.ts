import { say } from './messages'
import type { Names } from './names'
import { graphemes, MAX_NAME_LENGTH } from './player'

/** `name` if it is free, or else the first free "name 2", "name 3"… that fits. */
export function freeName(name: string, taken: Pick<Names, 'has'>): string {
  const letters = graphemes(name)
  let candidate = name
  for (let number = 2; taken.has(candidate); number++) {
    const suffix = ` ${say(number)}`
    const stem = letters.slice(0, MAX_NAME_LENGTH - suffix.length)
    candidate = stem.join('').trimEnd() + suffix
  }
  return candidate
}
