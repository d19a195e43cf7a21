import { MAX_PASTE_BYTES } from '@shared/lab'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'

/** Refuses too much text before it is copied to another thread. */
export function withinLimit<Paste extends { text: string }>(paste: Paste): Paste {
  if (Buffer.byteLength(paste.text) > MAX_PASTE_BYTES)
    throw new Refusal('too-large', phrase('paste.tooLarge'))
  return paste
}
