import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { afterAll, beforeAll } from 'vitest'

const PROGRAMS = {
  writer: new URL('./writer.ts', import.meta.url),
  caller: new URL('./caller.ts', import.meta.url),
  worker: new URL('../jobs/worker.ts', import.meta.url),
}

// electron-store imports this package, which finds its files by its own folder and so stays there.
const paths = { electron: resolve('node_modules/electron/index.js') }

/** Bundles the programs that tests run as real processes, for the tests of one file. */
export function usePrograms() {
  let outDir
  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), 'mudlark-programs-'))
    const input = Object.fromEntries(
      Object.entries(PROGRAMS).map(([name, url]) => [name, fileURLToPath(url)]),
    )
    const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[hash].cjs' }
    await build({
      configFile: false,
      logLevel: 'error',
      resolve: { alias: { '@shared': resolve('src/shared') } },
      ssr: { noExternal: true },
      build: {
        ssr: true,
        outDir,
        rolldownOptions: { input, external: ['electron'], output: { ...output, paths } },
      },
    })
  })
  afterAll(() => rmSync(outDir, { recursive: true, force: true }))

  /**
   * `blocks` limits the size of any file that the program writes, as a full disk would.
   * `sabotage` is the environment of saboteur.cjs.
   */
  function start(name, argument, { blocks, sabotage } = {}) {
    const command = [process.execPath, join(outDir, `${name}.cjs`), JSON.stringify(argument)]
    if (sabotage) command.splice(1, 0, '--require', resolve('src/main/testing/saboteur.cjs'))
    if (blocks !== undefined) command.unshift('sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh')
    // Hundreds of these are started, and need not each compile the same code.
    const env = { ...process.env, NODE_COMPILE_CACHE: join(outDir, 'cache'), ...sabotage }
    const child = spawn(command[0], command.slice(1), { env })
    const text = { stdout: '', stderr: '' }
    for (const stream of Object.keys(text)) {
      child[stream].setEncoding('utf8').on('data', (piece) => (text[stream] += piece))
    }
    const printed = once(child, 'close').then(([status]) => {
      if (status && !child.killed && sabotage?.HARM !== 'kill')
        throw new Error(`${name} failed: ${text.stderr}`)
      return text.stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line))
    })
    return { child, printed }
  }

  return {
    start,
    /** Makes `[method, request, dialog's answer]` calls in a process with real worker threads. */
    callInChild: (folder, calls, { unprivileged, ...harms } = {}) =>
      start('caller', { folder, calls, unprivileged, isSabotaged: Boolean(harms.sabotage) }, harms)
        .printed,
  }
}
