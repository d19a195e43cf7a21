import { readFile, stat } from 'node:fs/promises'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import { decode } from '@shared/text/decode'
import { diskCause } from '../storage/failures'

export const MAX_FILE_BYTES = 200_000_000

export const badFile = (reason: Phrase) => new Refusal('bad-file', reason)

/** Reads a file of text, or says why it cannot. */
export async function readText(path: string): Promise<string> {
  const text = unpadded(decode(await readBytes(path)))
  if (text.includes('\0')) throw badFile(phrase('file.notText'))
  if (!/\S/.test(text)) throw badFile(phrase('file.empty'))
  return text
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

/** A second byte-order mark, or the end-of-file padding that some tools add, changes nothing. */
function unpadded(text: string): string {
  let end = text.length
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--
  return text.slice(text.startsWith('\uFEFF') ? 1 : 0, end)
}
