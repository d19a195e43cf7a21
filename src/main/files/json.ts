import { readFile, stat } from 'node:fs/promises'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { printParseErrorCode, visit } from 'jsonc-parser'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import { diskCause } from '../storage/failures'
import { MAX_FILE_BYTES, MAX_NESTING } from './limits'

const badFile = (reason: Phrase) => new Refusal('bad-file', reason)

/** Reads a JSON file, or says why it cannot. */
export async function readJson(path: string): Promise<unknown> {
  return parseJson(unpadded(decode(await readBytes(path))))
}

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const info = await stat(path)
    if (!info.isFile()) throw badFile(phrase('file.notAFile'))
    if (info.size > MAX_FILE_BYTES) {
      const size = Math.ceil(info.size / 1e6)
      throw new Refusal('too-large', phrase('file.tooLarge', { size, limit: MAX_FILE_BYTES / 1e6 }))
    }
    return await readFile(path)
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw badFile(phrase('file.notRead', { cause: diskCause(error) ?? phrase('disk.badPath') }))
  }
}

/** Fatal, because a U+FFFD put in for a bad byte could not be told from one in a name. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw badFile(phrase('file.notText'))
  }
}

function placeOf(text: string, index: number): Phrase {
  let line = 1
  let lineStart = 0
  for (let end = text.indexOf('\n'); end >= 0 && end < index; end = text.indexOf('\n', end + 1)) {
    line++
    lineStart = end + 1
  }
  return phrase('place.inText', { line, column: index - lineStart + 1 })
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
      throw new Refusal('too-large', phrase('file.tooDeep', { limit: MAX_NESTING, place }))
    }
  }
  return depth <= 0
}

/** A second byte-order mark, or the end-of-file padding that some tools add, changes nothing. */
function unpadded(text: string): string {
  let end = text.length
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--
  return text.slice(text.startsWith('\uFEFF') ? 1 : 0, end)
}

function parseJson(text: string): unknown {
  if (text.includes('\0')) throw badFile(phrase('file.notText'))
  if (!/\S/.test(text)) throw badFile(phrase('file.empty'))
  if (!/^\s*[{[]/.test(text)) throw badFile(phrase('file.notJson'))

  const closed = checkNesting(text)
  try {
    return JSON.parse(text)
  } catch (error) {
    refuseFirstFault(text, closed)
    throw error
  }
}

/** `JSON.parse` is far quicker, but does not say where it failed. */
function refuseFirstFault(text: string, closed: boolean): void {
  visit(
    text,
    {
      onError(code, offset, length) {
        if (!closed && offset + length >= text.trimEnd().length) {
          throw badFile(phrase('file.cutOff', { place: placeOf(text, text.length) }))
        }
        const fault = printParseErrorCode(code)
        throw badFile(phrase('file.badJson', { place: placeOf(text, offset), fault }))
      },
    },
    { disallowComments: true },
  )
}
