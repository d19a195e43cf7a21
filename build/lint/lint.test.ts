import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

test.each([
  ['ui/Probe.svelte', '<p>Hello</p>', 'catalogue'],
  ['ui/Probe.svelte', '<p title="Hello"></p>', 'catalogue'],
  ['ui/Probe.svelte', `<p>{innerWidth ? 'Wide' : ''}</p>`, 'catalogue'],
  ['ui/probe.ts', `import '../table/presses'`, 'layers'],
  ['screens/lab/probe.ts', `import '../history/History.svelte'`, 'layers'],
  ['screens/ludo/probe.ts', 'export {}', 'screens/ludo a line'],
  ['state/toasts.svelte.ts', `export type { orToast } from './bridge'`, 'leads back here'],
  ['table/probe.ts', `import '../../main/engine/replay'`, 'bridge'],
  ['table/probe.ts', `import '@shared/games/race'`, 'name race'],
  ['games/race/probe.ts', `export const kind = 'mud'`, 'name mud'],
])('lint refuses %s with %s', async (file, code, words) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/renderer/${file}` })
  expect(messages).toMatchObject([{ message: expect.stringContaining(words) }])
})
