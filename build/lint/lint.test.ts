import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

test.each([
  ['ui/Probe.svelte', '<p>Hello</p>', 'catalogue'],
  ['ui/Probe.svelte', '<p title="Hello"></p>', 'catalogue'],
  ['ui/Probe.svelte', `<p>{innerWidth ? 'Wide' : ''}</p>`, 'catalogue'],
  ['ui/probe.ts', `import '../table/clock'`, 'layers'],
  ['lab/probe.ts', `import '../history/History.svelte'`, 'layers'],
  ['table/probe.ts', `import '../../main/engine/fold'`, 'bridge'],
  ['table/probe.ts', `import '@shared/games/race'`, 'name race'],
  ['games/race/probe.ts', `export const kind = 'mud'`, 'name mud'],
])('lint refuses %s with %s', async (file, code, words) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/renderer/${file}` })
  expect(messages).toMatchObject([{ message: expect.stringContaining(words) }])
})
