import { readdir, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isPython } from './modules'

const MOST_NEIGHBOURS = 50

/** Changes when a file is saved, or any Python beside it, which it may import. */
export async function versionOf(path: string): Promise<string> {
  const folder = dirname(path)
  const names = isPython(path) ? await readdir(folder).catch(() => []) : []
  const files = [
    path,
    ...names
      .filter(isPython)
      .slice(0, MOST_NEIGHBOURS)
      .map((name) => join(folder, name)),
  ]
  const stats = await Promise.all(files.map((file) => stat(file).catch(() => undefined)))
  return stats.map((one) => `${one?.mtimeMs} ${one?.size}`).join()
}
