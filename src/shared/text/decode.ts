import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { phrase } from '../messages/phrase'
import { Refusal } from '../model/result'

/** Fatal, because a U+FFFD put in for a bad byte could not be told from one in a name. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal('bad-file', phrase('file.notText'))
  }
}
