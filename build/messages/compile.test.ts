import { loadConfigFromFile, normalizePath } from 'vite'
import { expect, test } from 'vitest'

test('a fresh clone can be built: the configuration imports no compiled message', async () => {
  const build = { command: 'build', mode: 'production' }
  const { dependencies } = await loadConfigFromFile(build, 'electron.vite.config.ts')
  const files = dependencies.map(normalizePath)
  expect(files).toContainEqual(expect.stringContaining('messages/compile.js'))
  expect(files.filter((file) => file.includes('/compiled/'))).toEqual([])
})
