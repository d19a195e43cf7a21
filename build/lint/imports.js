// Follows imports from file to file. Other tools pass over those of types, and of Svelte files.
import { readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

/**
 * The project's own file that an import names, if there is one.
 * @param {string} importer
 * @param {string} name
 */
export function fileImported(importer, name) {
  if (!/^(\.|@shared\/)/.test(name)) return undefined
  const path = resolve(dirname(importer), name.replace('@shared', resolve('src/shared')))
  return [path, `${path}.ts`, join(path, 'index.ts')].find((file) =>
    statSync(file, { throwIfNoEntry: false })?.isFile(),
  )
}

/** @type {Map<string, string[]>} */
const known = new Map()

/** @param {string} file */
function importsOf(file) {
  const imports =
    known.get(file) ??
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(.+?)'/g)].flatMap(
      ([, name = '']) => fileImported(file, name) ?? [],
    )
  known.set(file, imports)
  return imports
}

/**
 * The shortest chain of imports that leads from one file to another, if any does.
 * @param {string} from
 * @param {string} to
 */
export function wayBetween(from, to) {
  const ways = new Map([[from, [from]]])
  for (const [file, way] of ways) {
    if (file === to) return way
    for (const next of importsOf(file)) if (!ways.has(next)) ways.set(next, [...way, next])
  }
  return undefined
}
