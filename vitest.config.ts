import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'vitest/config'
import { messages } from './build/messages/compile.js'

export default defineConfig({
  plugins: [messages(), svelte({ configFile: false })],
  resolve: { alias: { '@shared': resolve('src/shared') } },
  test: {
    include: ['{src,build}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No test replaces a module, and one process for many files saves their start-ups.
    isolate: false,
    // The default leaves one core idle, which on two cores is half.
    maxWorkers: '100%',
    // Node announces in every process that node:sqlite is experimental.
    execArgv: ['--disable-warning=ExperimentalWarning'],
  },
})
