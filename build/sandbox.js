// Builds the page in which students' Python runs, and puts Pyodide beside it.
import { hash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { build } from 'vite'

const OUT = resolve('out/sandbox')
const PYODIDE = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'pyodide-lock.json']

/** Adds the bytecode of each module that starting up, or a beginner's program, imports. */
const COMPILE = `
import ast, dataclasses, datetime, getpass, json, random, shutil, string, subprocess, tokenize, traceback, typing
import io, py_compile, sys, zipfile
library = next(path for path in sys.path if path.endswith(".zip"))
files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
used = {file.removeprefix(library + "/").removesuffix("c") for file in files}
packed = io.BytesIO(open(library, "rb").read())
with zipfile.ZipFile(packed, "a") as archive:
    for name in sorted(used.intersection(archive.namelist())):
        with open("/tmp/module.py", "wb") as source:
            source.write(archive.read(name))
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile("/tmp/module.py", "/tmp/module.pyc", f"{library}/{name}", True, invalidation_mode=unchecked)
        archive.writestr(zipfile.ZipInfo(name + "c"), open("/tmp/module.pyc", "rb").read(), zipfile.ZIP_DEFLATED)
with open("/tmp/library.zip", "wb") as file:
    file.write(packed.getvalue())
`

/** Python's library comes as source, and compiling that would take most of every start. */
async function compiledLibrary() {
  const { loadPyodide, version } = await import('pyodide')
  const path = resolve(`node_modules/.cache/python-library-${hash('md5', version + COMPILE)}.zip`)
  if (!existsSync(path)) {
    const python = await loadPyodide()
    python.runPython(COMPILE)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, python.FS.readFile('/tmp/library.zip'))
  }
  return path
}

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
    cpSync(await compiledLibrary(), join(OUT, 'pyodide', 'python_stdlib.zip'))
  },
})
