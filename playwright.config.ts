import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // Windows that share a display take the focus from each other.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'journeys', testMatch: '*.spec.ts', testIgnore: '**/packaged/**' },
    { name: 'bench', testMatch: 'bench/*.bench.ts', timeout: 1_800_000 },
    { name: 'screenshots', testMatch: 'screenshots.ts' },
  ],
})
