import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { runnerImport, type Plugin } from 'vite'
import { messages } from './build/messages/compile.js'
import { sandbox } from './build/sandbox.js'

const alias = { '@shared': resolve('src/shared') }

// A sandboxed preload must be CommonJS, and main starts sooner as CommonJS.
const output = { format: 'cjs' } as const

// About shows these lists.
const license = { fileName: 'licences.md' }

/** Asks V8 to compile the launch chunk whole. Its code cache would otherwise lack what draws a screen. */
const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    // The hint must be the first line, and Vite puts a line of its own above a banner.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.name === 'launch')
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      }
    },
  },
}

/** Inlines only the bridge's method names, which keeps its schemas and zod out of the preload. */
const bridgeMethods: Plugin = {
  name: 'bridge-methods',
  async config() {
    // Not imported above, since it needs the compiled messages, which a new checkout lacks.
    const { module } = await runnerImport<{ METHODS: object }>(
      resolve('src/shared/bridge/index.ts'),
    )
    return { define: { BRIDGE_METHODS: JSON.stringify(Object.keys(module.METHODS)) } }
  },
}

export default defineConfig({
  main: {
    plugins: [messages(), sandbox(alias)],
    resolve: { alias },
    build: {
      license,
      rolldownOptions: {
        input: { index: 'src/main/index.ts', worker: 'src/main/jobs/worker.ts' },
        // Chunks stay beside the entries, since code finds its neighbours by its own folder. Their
        // names have no hash, so that an update replaces their entries in the compile cache.
        output: { ...output, chunkFileNames: '[name].cjs' },
      },
    },
  },
  preload: {
    resolve: { alias },
    plugins: [messages(), bridgeMethods],
    build: { rolldownOptions: { output } },
  },
  renderer: {
    resolve: { alias },
    plugins: [messages(), svelte({ configFile: false }), compileHint],
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      // Each file is a request to main while it is busiest, so all that launch needs is one chunk.
      rolldownOptions: {
        output: { codeSplitting: { groups: [{ name: 'launch', tags: ['$initial'] }] } },
      },
    },
  },
})
