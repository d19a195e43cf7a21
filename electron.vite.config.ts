import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { messages } from './build/messages/compile.js'
import { METHODS } from './src/shared/bridge'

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

export default defineConfig({
  main: {
    plugins: [messages()],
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
    // Only the names are inlined, which keeps the schemas and zod out of the preload.
    define: { BRIDGE_METHODS: JSON.stringify(Object.keys(METHODS)) },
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
