import { randomUUID } from 'node:crypto'
import { rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { phrase } from '@shared/messages/phrase'
import { asRefusal } from '../storage/failures'
import { rename } from '../storage/disk'

type Contents = string | Uint8Array | AsyncIterable<string | Uint8Array>

const writes = new Set<Promise<void>>()

/** For quitting, which would otherwise lose the file and leave its draft behind. */
export const writesEnded = (): Promise<unknown> => Promise.allSettled(writes)

/** Writes under another name and then renames, so that `path` is never half written. */
export function writeWholeFile(path: string, contents: Contents): Promise<void> {
  const write = writeByDraft(path, contents).finally(() => writes.delete(write))
  writes.add(write)
  return write
}

async function writeByDraft(path: string, contents: Contents): Promise<void> {
  const draft = join(dirname(path), `.mudlark-${randomUUID()}.partial`)
  try {
    await writeFile(draft, contents, { flush: true })
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    throw asRefusal(error, (cause) => phrase('file.notSaved', { fileName: basename(path), cause }))
  }
}
