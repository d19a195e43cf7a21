import type * as Pyodide from 'pyodide'
import { OF_DICE, type FunctionName } from '@shared/model/exercise'
import { lost, PYTHON_LIMITS, type PythonRequest } from '@shared/model/python'
import { typistFor } from './typist'

const RUNNER = import.meta.glob<string>('./runner/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const PYODIDE = '/pyodide/pyodide.mjs'
const WASM_PAGE = 65_536

/** Pyodide has no setting for this. A heap that cannot grow gives Python a MemoryError. */
function capHeap(): void {
  const { grow } = WebAssembly.Memory.prototype
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > PYTHON_LIMITS.heapMegabytes * 2 ** 20)
      throw new RangeError('The heap is full')
    return grow.call(this, pages)
  }
}

/** What a function of the exercise should return, so that a faulty helper blames no other. */
const standIn = (name: FunctionName, dice: string) => OF_DICE[name]?.(dice)

capHeap()
const { loadPyodide } = (await import(/* @vite-ignore */ PYODIDE)) as typeof Pyodide
// With a fixed hash seed, sets keep the same order from one check to the next.
const python = await loadPyodide({ jsglobals: {}, env: { PYTHONHASHSEED: '0' } })
python.FS.mkdirTree('/mudlark/runner')
for (const [path, source] of Object.entries(RUNNER)) python.FS.writeFile(`/mudlark/${path}`, source)
const run = python.runPython(
  "import sys; sys.path.append('/mudlark'); from runner import run; run",
) as (request: string, ...helpers: unknown[]) => string

onmessage = ({ data: request }: MessageEvent<PythonRequest>) => {
  const { numbers = {}, answers = [] } = request.type === 'games' ? request : {}
  const newTypist = (seed: number, literals: string) =>
    typistFor({ seed, numbers, answers, literals: JSON.parse(literals) as string[] })
  try {
    postMessage(run(JSON.stringify({ ...request, limits: PYTHON_LIMITS }), newTypist, standIn))
  } catch {
    postMessage(lost('crash'))
  }
}
postMessage('{}')
