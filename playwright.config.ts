import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // A real display can serve only one journey at a time. Most of a journey is spent waiting.
  workers: process.env.VIRTUAL_SCREEN ? 3 : 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'journeys', testMatch: '*.spec.ts', testIgnore: '**/packaged/**', fullyParallel: true },
    { name: 'bench', testMatch: 'bench/*.bench.ts', timeout: 1_800_000, workers: 1 },
    { name: 'screenshots', testMatch: 'screenshots.ts', workers: 1 },
  ],
})
