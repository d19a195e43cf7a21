import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**']
const PLATFORM = ['electron', 'electron/*', 'electron-*', 'node:*']
const OUTSIDE_ENGINE = ['storage', 'files', 'lab', 'jobs', 'ipc', 'shell', 'renderer']

const boundary = (files, group, message, more = []) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }, ...more] }] },
})

export default defineConfig(
  globalIgnores(['out', 'dist', '.runtime', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/{main,preload,shared}/**/*.ts'],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { project: 'tsconfig.node.json' } },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' } },

  boundary(['src/{main,preload}/**'], ['**/renderer/**'], 'Only the bridge reaches the renderer.'),
  boundary(
    ['src/main/{storage,files,lab,jobs}/**'],
    ['electron', '**/renderer/**', '**/shell/**', '**/ipc/**'],
    'This code also runs in a worker and in tests, where there is no window.',
  ),
  boundary(
    ['src/main/engine/**'],
    [...PLATFORM, ...OUTSIDE_ENGINE.map((folder) => `**/${folder}/**`)],
    'The engine is pure: it imports only itself and src/shared.',
  ),
  boundary(
    ['src/shared/**'],
    [...PLATFORM, '**/main/**', '**/preload/**', '**/renderer/**'],
    'Shared code runs in every process.',
  ),
  boundary(
    ['src/renderer/**'],
    [...PLATFORM, '**/main/**', '**/preload/**'],
    'The renderer reaches main through the bridge alone.',
    [
      {
        group: ['zod', '@shared/contract', '@shared/schemas'],
        allowTypeImports: true,
        message: 'Main validates. Importing a schema would put zod in the page.',
      },
    ],
  ),
)
