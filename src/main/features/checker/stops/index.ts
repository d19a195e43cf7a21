// Recognises an output that is no finished game, before anything tries to read it as one.
import { item, range } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Finding } from '@shared/model/checker'
import type { PrintedLine } from '../printed'

/** Why an output stops short. */
export interface Stop extends Finding<Phrase> {
  /** The program is to blame. Otherwise it may be right. */
  isFault: boolean
  /** The lines before it, which can still be read as a game. */
  before: PrintedLine[]
}

/** More is an endless loop's output, or with no words no program's, and would take long to read. */
const MOST_LINES = { worded: 20_000, bare: 1000 }

/** A block of up to this many lines, printed this many times over, will not stop. */
const LOOP = { longest: 12, repeats: 30 }

const TRACEBACK = /Traceback \(most recent call last\):$/
const PLACE_IN_SOURCE = /^File "[^"]*", line (\d+)/
const ERROR = /^((?:\w+\.)*\w*(?:Error|Exception|Interrupt|Iteration))(?::|$)/
const PYTHON =
  /^(import \w|from [\w.]+ import |(def|class) \w+.*:$|(el)?if .*:$|else:$|(for|while) .*:$|return\b|print\(|[\w.]+ [-+]?= \S|[\w.]+\(.*\)$)/

function looksLikeSource(lines: PrintedLine[]): boolean {
  const statements = lines.filter(({ text }) => PYTHON.test(text.slice(0, 200)))
  const printsOrDefines = statements.some(({ text }) => /^(print\(|def |import )/.test(text))
  return printsOrDefines && statements.length >= 0.4 * lines.length
}

function traceback(lines: PrintedLine[]): Stop | undefined {
  // A syntax error has no heading.
  const start = lines.findIndex(({ text }) => TRACEBACK.test(text) || PLACE_IN_SOURCE.test(text))
  if (start < 0) return undefined
  const rest = lines.slice(start)
  const last = rest.findLast(({ text }) => ERROR.test(text)) ?? item(rest, -1)
  const error = ERROR.exec(last.text)?.[1]
  const stop = { line: last.number, before: lines.slice(0, start) }
  if (error === 'KeyboardInterrupt' || error === 'EOFError')
    return { ...stop, isFault: false, code: 'quit', message: phrase('check.doubt.quit') }
  // The deepest calls may be in Python's own library.
  const places = rest.filter(({ text }) => !/[\\/](lib|site-packages)[\\/]/i.test(text))
  const line = Number(places.flatMap(({ text }) => PLACE_IN_SOURCE.exec(text)?.[1] ?? []).at(-1))
  const message = phrase('check.fault.crash', { error: last.text, line, hasLine: line > 0 })
  return { ...stop, isFault: true, code: 'crash', message }
}

function endlessLoop(lines: PrintedLine[]): Stop | undefined {
  // The last line may have been cut off.
  const end = lines.length - 2
  for (const length of range(LOOP.longest, 1)) {
    let start = end
    while (start >= length && lines[start]?.text === lines[start - length]?.text) start--
    const block = lines.slice(start + 1, start + 1 + length)
    if (end - start < length * LOOP.repeats || !block.some(({ text }) => /\p{L}/u.test(text)))
      continue
    const message = phrase('check.fault.endless', { times: Math.floor((end - start) / length) })
    const before = lines.slice(0, start + 1 - length)
    return { line: item(block, 0).number, isFault: true, code: 'endless', message, before }
  }
  return undefined
}

function tooLong(lines: PrintedLine[]): Stop | undefined {
  const limit = lines.some(({ text }) => /\p{L}/u.test(text)) ? MOST_LINES.worded : MOST_LINES.bare
  if (lines.length <= limit) return undefined
  const message = phrase('check.doubt.tooLong', { limit })
  return { line: null, isFault: false, code: 'tooLong', message, before: [] }
}

export function stopIn(lines: PrintedLine[]): Stop | undefined {
  const crash = traceback(lines)
  if (!crash && looksLikeSource(lines)) {
    const message = phrase('check.doubt.source')
    return { line: null, isFault: false, code: 'source', message, before: [] }
  }
  // An endless loop is ended with Ctrl+C, which leaves a traceback.
  const stop = crash?.isFault ? crash : (endlessLoop(crash?.before ?? lines) ?? crash)
  const flood = tooLong(stop?.before ?? lines)
  return stop && flood ? { ...stop, before: [] } : (stop ?? flood)
}
