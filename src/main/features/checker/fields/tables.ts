const HEADING = /^(\p{L}[\p{L} #]{0,20}\d?|2nd[\p{L} ]{0,20})?$/u
const FIGURE = /^([-+[(]?\d|odd$|even$)/i

/** With no bars to mark it as a table, a heading must be made of these. */
const COLUMN =
  String.raw`(?:#|no\.?|2nd|(?:round|turn|roll|throw|die|dice|face|player|name|point|pt|score|gain|` +
  String.raw`sum|total|stuck|free|left|call|guess|second|move|space|square|pos|position)s?\d?)`
const BARE_HEADINGS = new RegExp(`^${COLUMN}( ${COLUMN}){2,}$`, 'i')
const SCORE_CARD = /(round|turn) 1 \1 2/i
const DICE = /^(dice|faces)$/i
const LETTER = /\p{L}/u
const DIE = /^\W{0,2}\d\W{0,3}$/

/** Splits a line into a table's cells. Undefined if it is none of its rows. */
type Splitter = (text: string) => string[] | undefined

const byBars = (text: string) => text.split('|').map((cell) => cell.trim())

/** Each number or name is a cell, but for the dice, which take all that are left over. */
function bySpaces(headings: string[], diceInRoll: number): Splitter {
  const at = diceInRoll > 1 ? headings.findIndex((heading) => DICE.test(heading)) : -1
  let hasBegun = false
  return (text) => {
    const words = text.split(' ')
    if (words.filter((word) => LETTER.test(word) && !FIGURE.test(word)).length > 1) return undefined
    if (at < 0) return words
    const dice = words.slice(at, at + words.length - headings.length + 1)
    // Only a first row with every die shows that the headings were counted rightly.
    hasBegun ||= dice.length === diceInRoll
    const isRow = hasBegun && dice.length > 0 && dice.every((die) => DIE.test(die))
    return isRow ? words.toSpliced(at, dice.length, dice.join(' ')) : undefined
  }
}

function tableUnder(text: string, diceInRoll: number) {
  const cells = text.includes('|') ? byBars(text) : []
  if (cells.filter(Boolean).length > 2 && cells.every((cell) => HEADING.test(cell)))
    return { headings: cells, split: byBars }
  const bare = SCORE_CARD.test(text) ? text.replace(/ (?=\d)/g, '') : text
  if (!BARE_HEADINGS.test(bare)) return undefined
  return { headings: bare.split(' '), split: bySpaces(bare.split(' '), diceInRoll) }
}

const labelOf = (heading = '') =>
  heading
    .replace(/^2nd$/, 'die 2')
    .replace(/^2nd(.*)$|^(.*?) ?2$/, 'second $1$2')
    .replace(/[\d#]/g, '')

/** Puts a table's headings before the numbers under them, which then read like any other. */
export function withHeadings(texts: string[], diceInRoll: number): string[] {
  let table: { headings: string[]; split: Splitter } | undefined
  return texts.map((text) => {
    const started = tableUnder(text, diceInRoll)
    table = started ?? table
    if (started) return ''
    const cells = table?.split(text)
    if (!cells || cells.length !== table?.headings.length) return text
    const { headings } = table
    return cells
      .map((cell, at) => (FIGURE.test(cell) ? `${labelOf(headings[at])}: ${cell}` : cell))
      .join(' | ')
  })
}
