import { readFile, stat } from 'node:fs/promises'
import { Refusal } from '@shared/result'
import { diskCause } from '../storage/failures'
import { MAX_FILE_BYTES, MAX_NESTING } from './limits'

const badFile = (message: string) => new Refusal('bad-file', message)

/** Reads a JSON file however a text editor saved it, or says why it cannot. */
export async function readJson(path: string): Promise<unknown> {
  return parseJson(decode(await readBytes(path)))
}

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const info = await stat(path)
    if (!info.isFile()) throw badFile('That is a folder or a device, not a file.')
    if (info.size > MAX_FILE_BYTES) {
      const size = Math.ceil(info.size / 1e6)
      throw new Refusal(
        'too-large',
        `The file is ${size} MB. The limit is ${MAX_FILE_BYTES / 1e6} MB.`,
      )
    }
    return await readFile(path)
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw badFile(`The file could not be read: ${diskCause(error) ?? 'its path cannot be used'}.`)
  }
}

/** JSON starts with an ASCII character, so a zero byte there gives UTF-16 away without a mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be'
  return 'utf-8'
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) {
    throw badFile('This is a zip file. Unzip it, and import the .mudlark file inside.')
  }
  const encoding = encodingOf(bytes)
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    const text = new TextDecoder(encoding).decode(bytes)
    const place = placeOf(text, text.indexOf('\uFFFD'))
    throw badFile(
      `The file is not UTF-8 or UTF-16 text, at ${place}. If you edited it, save it as UTF-8.`,
    )
  }
}

function placeOf(text: string, index: number): string {
  let line = 1
  let lineStart = 0
  for (let end = text.indexOf('\n'); end >= 0 && end < index; end = text.indexOf('\n', end + 1)) {
    line++
    lineStart = end + 1
  }
  return `line ${line}, column ${index - lineStart + 1}`
}

/** Refuses deep nesting before the parser spends memory on it. True if every bracket was closed. */
function checkNesting(text: string): boolean {
  let depth = 0
  let inString = false
  for (let index = 0; index < text.length; index++) {
    const character = text[index]
    if (inString) {
      if (character === '\\') index++
      else if (character === '"') inString = false
    } else if (character === '"') inString = true
    else if (character === ']' || character === '}') depth--
    else if ((character === '[' || character === '{') && ++depth > MAX_NESTING) {
      const place = placeOf(text, index)
      throw new Refusal(
        'too-large',
        `The file is nested more than ${MAX_NESTING} deep, at ${place}.`,
      )
    }
  }
  return depth <= 0
}

function parseJson(marked: string): unknown {
  // A second byte-order mark, or the end-of-file padding that some tools add, changes nothing.
  let end = marked.length
  while (marked[end - 1] === '\0' || marked[end - 1] === '\x1a') end--
  const text = marked.slice(marked.startsWith('\uFEFF') ? 1 : 0, end)
  if (!/\S/.test(text)) throw badFile('The file is empty.')
  if (!/^\s*[{[]/.test(text))
    throw badFile('This is not a Mudlark file: it does not start with "{".')

  const closed = checkNesting(text)
  try {
    return JSON.parse(text)
  } catch (error) {
    const reason = error instanceof Error ? error.message : ''
    const position = faultIn(text, reason)
    if (!closed && position >= text.trimEnd().length) {
      throw badFile(`The file is cut off: it stops at ${placeOf(text, text.length)}.`)
    }
    const cause = reason.replace(/ (in JSON )?at position.*|, (\.{3})?".* is not valid JSON$/s, '')
    throw badFile(`The file is not valid JSON at ${placeOf(text, position)}: ${cause}.`)
  }
}

/** V8 gives a fault's position, or else quotes it with up to ten characters before it. */
function faultIn(text: string, reason: string): number {
  const [, token, cut, quote] = /^Unexpected token '(.+?)', (\.{3})?"(.*)"/s.exec(reason) ?? []
  if (token && quote) return cut ? text.indexOf(quote) + 10 : text.indexOf(token)
  return Number(/at position (\d+)/.exec(reason)?.[1] ?? text.length)
}
