import { readdirSync } from 'node:fs'
import { join, sep } from 'node:path'
import { expect, test } from 'vitest'

const FOLDERS = ['build', 'docs', 'e2e', 'fixtures', 'src']
const SCRIPT = /\.[jt]s$/
const REFUSED_BY_WINDOWS = /[<>:"|?*\\]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

const paths = [
  ...readdirSync('.'),
  ...FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  ),
]

/** Names that differ only in case. An import leaves `.ts` off, so a script has two names. */
function clashesIn(paths) {
  const names = new Set(paths.flatMap((path) => [path, path.replace(SCRIPT, '')]))
  const alike = Map.groupBy(names, (name) => name.normalize().toLowerCase())
  return [...alike.values()].filter((spellings) => spellings.length > 1)
}

test.each([
  [['a/Dice.ts', 'a/dice.ts'], true],
  [['a/Dice.svelte', 'a/dice.svelte.ts'], true],
  [['a/Dice', 'a/dice.ts'], true],
  [['a/Dice.svelte', 'a/dice.ts', 'b/dice.svelte.ts'], false],
])('%j clash: %s', (paths, doClash) => {
  expect(clashesIn(paths).length > 0).toBe(doClash)
})

test('no two files or imports are the same where case is ignored, as on Windows and macOS', () => {
  expect(paths).toContain(join('src', 'main', 'index.ts'))
  expect(clashesIn(paths)).toEqual([])
})

test('Windows can make every file', () => {
  expect(paths.filter((path) => REFUSED_BY_WINDOWS.test(path.split(sep).at(-1)))).toEqual([])
})
