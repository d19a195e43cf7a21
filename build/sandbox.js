// Builds the page in which students' Python runs, and puts Pyodide beside it.
import { cpSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { build } from 'vite'

const OUT = resolve('out/sandbox')
const PYODIDE = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
]

/**
 * It is a build of its own, so that it shares no code with the app's page.
 * @param {Record<string, string>} alias
 * @returns {import('vite').Plugin}
 */
export const sandbox = (alias) => ({
  name: 'sandbox',
  async closeBundle() {
    await build({
      configFile: false,
      logLevel: 'warn',
      root: resolve('src/sandbox'),
      resolve: { alias },
      worker: { format: 'es' },
      build: { outDir: OUT, emptyOutDir: true, modulePreload: false },
    })
    for (const file of PYODIDE)
      cpSync(join('node_modules/pyodide', file), join(OUT, 'pyodide', file))
  },
})
