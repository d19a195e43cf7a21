import { basename } from 'node:path'
import { writeWholeFile } from '../files/wholeFile'
import type { FileType } from '../shell/services'
import type { Context } from './context'

/** Asks where, and writes. Gives the file's name, or null if the user cancels. */
export async function saveAs(
  { desktop, stores }: Pick<Context, 'desktop' | 'stores'>,
  name: string,
  type: FileType,
  contents: string | Uint8Array,
): Promise<string | null> {
  const path = await desktop.askToSave(name, type)
  if (path === null) return null
  await writeWholeFile(path, contents, stores.folder)
  return basename(path)
}
