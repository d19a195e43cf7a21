import { defineConfig } from '@playwright/test'

// Apart from the main configuration, because this test installs software on the computer.
export default defineConfig({
  testMatch: '*.smoke.ts',
  outputDir: '../../test-results/packaged',
  timeout: 600_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list', { printSteps: true }]],
})
