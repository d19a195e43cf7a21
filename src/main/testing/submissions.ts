import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { tempFolder } from './app'
import { example } from './games'

export const RIGHT = example('mud.txt')
export const WRONG = example('programs/dashes-no-reset.txt')

/** A folder with these files, by their paths in it. */
export function folderOf(files) {
  const folder = tempFolder()
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), contents)
  }
  return folder
}
