import type { Line as PastedLine } from '../pasted'
import { cleaned } from './clean'
import { withDigits } from './faceSpellings'
import { withAnswers } from './menus'
import { withNumberedDice, withNumberedPlayers } from './numbering'
import { remembering } from './remembering'
import { withHeadings } from './tables'

/** The words before "4 + 3 = 7" are about the 7. */
const withMoveInWords = (text: string) =>
  text.replace(/(?<!\d)(-?\d+) ?[+-] ?(\d) ?= ?(?=-?\d)/, 'from $1 by $2 to ')

const cleanedAll = remembering((pasted: PastedLine[]) =>
  withAnswers(pasted.map(({ text }) => cleaned(text))),
)

/** Each line of an output in the plainest of the ways to say it. `longest` is a whole throw's. */
export function respelt(pasted: PastedLine[], longest: number): string[] {
  const texts = withNumberedPlayers(withHeadings(withDigits(cleanedAll(pasted), longest), longest))
  return longest === 1 ? withNumberedDice(texts).map(withMoveInWords) : texts
}
