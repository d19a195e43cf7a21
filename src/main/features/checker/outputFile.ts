import { readFileSync, statSync } from 'node:fs'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { MAX_PASTE_BYTES } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import { isProgram } from './folders'

const badFile = (reason: Phrase) => new Refusal('bad-file', reason)

/** Documents that are made of text. */
const DOCUMENT = /^(%PDF-|\{\\rtf)/

/** A terminal leaves a stray NUL, bell or escape, but never many of the other control characters. */
const isBinary = (text: string) =>
  (text.match(/[^\P{Cc}\s\0\x07\x08\x1b]/gu)?.length ?? 0) > 1 + text.length / 100

function readBytes(path: string): Uint8Array {
  try {
    const info = statSync(path)
    if (info.isDirectory()) throw badFile(phrase('checkFiles.noOutput'))
    // A pipe or a device might never end.
    if (!info.isFile()) throw badFile(phrase('checkFiles.notText'))
    if (info.size > MAX_PASTE_BYTES)
      throw new Refusal('too-large', phrase('checkFiles.tooLarge', { size: MAX_PASTE_BYTES / 1e6 }))
    return readFileSync(path)
  } catch (error) {
    if (error instanceof Refusal) throw error
    const { code } = error as NodeJS.ErrnoException
    throw badFile(phrase('checkFiles.notRead', { code: String(code) }))
  }
}

/** A program's saved output, or a refusal that says why this is none. */
export function readOutput(path: string): string {
  const bytes = readBytes(path)
  if (isProgram(path)) throw badFile(phrase('checkFiles.program'))
  // Not fatal: Windows saves an accented name in a code page, and the dice are still readable.
  const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes)
  if (isBinary(text) || DOCUMENT.test(text)) throw badFile(phrase('checkFiles.notText'))
  if (!/[^\s\0]/.test(text)) throw badFile(phrase('checkFiles.empty'))
  return text
}
