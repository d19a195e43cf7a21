import { GAMES, type Kind } from '@shared/games'
import type { OutputCheck, Span } from '@shared/model/checker'

/** A text field lays out all that it holds, so a longer text would freeze the page. */
export const MOST_TO_EDIT = 50_000

const MOST_CHARACTERS = 300

/** Truncates a line, since a very long one would take seconds to lay out. */
export const shortened = (line: string): string =>
  line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS).toWellFormed()}…` : line

/** A line cut at each end of its spans, so that every second piece is one of them. */
export function piecesOf(line: string, spans: Span[]): string[] {
  const cuts = [0, ...spans.flatMap(({ start, end }) => [start, end])]
  return cuts.map((from, index) => shortened(line.slice(from, cuts[index + 1])))
}

/** Shows what cannot be seen: tabs, line ends, and spaces at either end or in a run. */
export const withSpacesShown = (text: string): string =>
  text
    .replaceAll('\t', '→')
    .replace(/^ +| +$| {2,}/gm, (spaces) => '·'.repeat(spaces.length))
    .replaceAll('\n', '↵\n')

/** Whether a text is meant as a list of faces. Even a mistyped list has no words except guesses. */
export function isBareList({ wording, text }: OutputCheck, kind: Kind): boolean {
  if (wording.result !== 'unread') return wording.result === 'inputs'
  return text
    .matchAll(/\p{L}{1,20}/gu)
    .every(([word]) => GAMES[kind].guesses.some((guess) => guess.startsWith(word.toLowerCase())))
}

/** A file's path without the codes that Moodle puts after a student's name. */
export const shortPath = (path: string): string =>
  path.replace(/_\d+_assignsubmission_file_?(?=[/\\])/, '')
