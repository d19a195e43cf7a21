import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import { boundaries } from './build/lint/boundaries.js'
import { LITERAL_TEXT } from './build/lint/words.js'

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**']
const PLATFORM = ['electron', 'electron/*', 'electron-*', 'node:*']

const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

export default defineConfig(
  globalIgnores(['out', 'dist', '.runtime', 'test-results', '**/compiled']),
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
    rules: { '@typescript-eslint/no-deprecated': 'error' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' } },
  {
    files: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression > .callee[object.name=fc][property.name=assert]',
          message: 'Await it, or the test ends before the property has been tried.',
        },
      ],
    },
  },

  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: TESTS,
    plugins: { mudlark: { rules: { boundaries } } },
    rules: { 'mudlark/boundaries': 'error', 'no-restricted-syntax': ['error', ...LITERAL_TEXT] },
  },
  forbid(['src/main/{features,files,jobs,storage}/**'], {
    group: ['electron'],
    message: 'This code also runs in a worker and in tests, where there is no window.',
  }),
  forbid(['src/main/engine/**', 'src/shared/**'], {
    group: PLATFORM,
    message: 'The engine and shared code are pure.',
  }),
  forbid(
    ['src/renderer/**'],
    { group: PLATFORM, message: 'The renderer reaches main through the bridge alone.' },
    {
      group: ['zod', '@shared/bridge/*', '!@shared/bridge/events', '@shared/model/schemas'],
      allowTypeImports: true,
      message: 'Main validates. Importing a schema would put zod in the page.',
    },
  ),
)
