import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': resolve('src/shared') } },
  test: {
    include: ['{src,build}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No test replaces a module, and one process for many files saves their start-ups.
    isolate: false,
    // Node announces in every process that node:sqlite is experimental.
    execArgv: ['--disable-warning=ExperimentalWarning'],
  },
})
