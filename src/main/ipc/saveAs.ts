import { basename } from 'node:path'
import { writeWholeFile } from '../files/wholeFile'
import type { Desktop, FileType } from '../shell/services'

/** Asks where, and writes. Gives the file's name, or null if the user cancels. */
export async function saveAs(
  desktop: Desktop,
  name: string,
  type: FileType,
  contents: string | Uint8Array,
): Promise<string | null> {
  const path = await desktop.askToSave(name, type)
  if (path === null) return null
  await writeWholeFile(path, contents)
  return basename(path)
}
