import { readFileSync, statSync } from 'node:fs'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { MAX_PASTE_BYTES } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import { isProgram } from './folders'
import { linesOf, type Line } from './pasted'

const badFile = (reason: Phrase) => new Refusal('bad-file', reason)

/** Documents that can be free of the NULs that give other formats away. */
const DOCUMENT = /^(%PDF-|\{\\rtf)/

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
export function readOutput(path: string): { text: string; lines: Line[] } {
  const bytes = readBytes(path)
  if (isProgram(path)) throw badFile(phrase('checkFiles.program'))
  // Not fatal: Windows saves an accented name in a code page, and the dice are still readable.
  const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes)
  if (text.includes('\0') || DOCUMENT.test(text)) throw badFile(phrase('checkFiles.notText'))
  const lines = linesOf(text)
  if (lines.length === 0) throw badFile(phrase('checkFiles.empty'))
  return { text, lines }
}
