// Short forms of names that begin alike, for where a whole name does not fit.
import { say } from '@shared/messages'
import { graphemes } from '@shared/text/names'

/** This many letters of a name are always in view. */
const SURE_TO_SHOW = 8
/** Names that share this many letters are shortened together, in one way. */
const ALIKE = 4
/** Arabic letters join, and change shape when a word is cut. */
const JOINED = /\p{Script=Arabic}/u

const startOf = (text: string, letters: number) => graphemes(text).slice(0, letters).join('')
const shown = (label: string) => startOf(label, SURE_TO_SHOW).trim().toLowerCase()
const wordsOf = (name: string) => name.split(' ')
const initialled = (name: string, shorten: (first: string, last: string) => string) => {
  const [first = '', ...rest] = wordsOf(name)
  const last = rest.at(-1)
  return last ? shorten(first, last) : name
}

/** The most natural first. */
const WAYS: ((name: string) => string)[] = [
  (name) => initialled(name, (first) => first),
  (name) => initialled(name, (first, last) => `${first} ${startOf(last, 1)}.`),
  (name) => initialled(name, (first, last) => `${startOf(first, 1)}. ${last}`),
  (name) => initialled(name, (_, last) => last),
  (name) => {
    const letters = graphemes(name)
    if (letters.length <= SURE_TO_SHOW || JOINED.test(name)) return name
    return [...letters.slice(0, 4), '…', ...letters.slice(-3)].join('')
  },
]

/** A label for each name. No two begin with the same eight letters. */
export function labelsFor(names: string[]): string[] {
  let labels = names
  const groups = Map.groupBy(names.keys(), (seat) => shown(startOf(names[seat] ?? '', ALIKE)))
  for (const seats of groups.values()) {
    const differ = (all: string[]) =>
      seats.every(
        (seat) => all.filter((label) => shown(label) === shown(all[seat] ?? '')).length === 1,
      )
    const isLong = (seat: number) => graphemes(names[seat] ?? '').length > SURE_TO_SHOW
    if (differ(labels) && (seats.length === 1 || !seats.some(isLong))) continue
    const shortened = WAYS.map((way) =>
      labels.map((label, seat) => (seats.includes(seat) ? way(label) : label)),
    ).find(differ)
    if (!shortened) return names.map((name, seat) => `${say(seat + 1)} ${name}`)
    labels = shortened
  }
  return labels
}
