import { randomUUID } from 'node:crypto'
import { access, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { phrase } from '@shared/messages/phrase'
import { asRefusal } from '../storage/failures'
import { rename } from '../storage/disk'

type Contents = string | Uint8Array | AsyncIterable<string | Uint8Array>

const writes = new Set<Promise<void>>()

/** Has a note for each draft being written. It is named by the draft's id, and holds its folder. */
const notesPath = (dataFolder: string) => join(dataFolder, 'saving')
const draftPath = (folder: string, id: string) => join(folder, `.mudlark-${id}.partial`)
const ignore = () => undefined

/** For quitting, which would otherwise lose the file. */
export const writesEnded = (): Promise<unknown> => Promise.allSettled(writes)

/** Writes under another name and then renames, so that `path` is never half written. */
export function writeWholeFile(path: string, contents: Contents, dataFolder: string) {
  const write = writeByDraft(path, contents, dataFolder).finally(() => writes.delete(write))
  writes.add(write)
  return write
}

async function writeByDraft(path: string, contents: Contents, dataFolder: string): Promise<void> {
  const id = randomUUID()
  const folder = dirname(path)
  const [draft, note] = [draftPath(folder, id), join(notesPath(dataFolder), id)]
  // A full or read-only data folder is when an export matters most, so it goes on without a note.
  await mkdir(dirname(note), { recursive: true })
    .then(() => writeFile(note, folder, { flush: true }))
    .catch(ignore)
  try {
    await writeFile(draft, contents, { flush: true })
    await rename(draft, path)
  } catch (error) {
    throw asRefusal(error, (cause) => phrase('file.notSaved', { fileName: basename(path), cause }))
  } finally {
    await removeDraft(folder, note).catch(ignore)
  }
}

/** Keeps the note if the draft is out of reach, as on a memory stick that was pulled out. */
async function removeDraft(folder: string, note: string): Promise<void> {
  await access(folder)
  await rm(draftPath(folder, basename(note)), { force: true })
  await rm(note)
}

/** A crash or a power cut leaves a draft among the user's files, hidden and full of names. */
export async function removeLeftDrafts(dataFolder: string): Promise<void> {
  const ids = await readdir(notesPath(dataFolder)).catch(() => [])
  const notes = ids.map((id) => join(notesPath(dataFolder), id))
  await Promise.allSettled(
    notes.map(async (note) => removeDraft(await readFile(note, 'utf8'), note)),
  )
}
