// Every npm script starts here: set-up first, then the named tasks.
// Usage: node build/run.js TASK... [arguments for the last task]
import { parseArgs } from 'node:util'
import { fail, run, runTogether, tool } from './setup/commands.js'
import { ensureDependencies } from './setup/dependencies.js'
import { ensureElectron } from './setup/electron.js'
import {
  ensureLibraries,
  ensurePrinting,
  ensureSpeech,
  ensureValidators,
  hasDisplay,
  withDisplay,
} from './setup/linux.js'
import { ensureSandbox } from './setup/sandbox.js'

/** The screen of GitHub's Windows and macOS runners, and of many a classroom. */
const SMALL_SCREEN = '1024x768'
const LARGE_SCREEN = '3840x2160'

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const TASKS = {
  start: (args) => launch(['preview'], args),
  dev: (args) => launch(['dev', '--watch'], args),
  async check() {
    const { compileMessages } = await import('./messages/compile.js')
    compileMessages()
    await runTogether(
      tool('prettier', '--check', '.'),
      tool('eslint', '--max-warnings=0'),
      tool('stylelint', 'src/renderer/**/*.{css,svelte}'),
      tool('typescript:tsc', '-p', 'tsconfig.node.json'),
      tool('typescript:tsc', '-p', 'src/sandbox'),
      tool('svelte-check', '--tsconfig', 'src/renderer/tsconfig.json', '--fail-on-warnings'),
      tool('knip'),
    )
  },
  unit: (args) => vitest(args),
  e2e(args) {
    ensureSpeech()
    ensurePrinting()
    playwright(['--project=journeys', ...args], SMALL_SCREEN)
  },
  soak: () =>
    vitest(['storage/kill.test.ts', 'storage/replacement.test.ts', 'bin/model.test.ts'], {
      KILLS: '1000',
    }),
  bench: (args) => playwright(['--project=bench', ...args], LARGE_SCREEN),
  screenshots: (args) => playwright(['--project=screenshots', ...args], LARGE_SCREEN),
  package: (args) => buildInstallers(args),
  smoke() {
    ensureValidators()
    const command = playwrightTest('--config=e2e/packaged/playwright.config.ts')
    run(withDisplay(command, SMALL_SCREEN))
  },
}

/** @param {string[]} args */
const playwrightTest = (...args) => tool('@playwright/test:playwright', 'test', ...args)

const buildApp = () => run(tool('electron-vite', 'build', '--logLevel=warn'))

/**
 * @param {string[]} mode
 * @param {string[]} args
 */
function launch(mode, args) {
  run(tool('electron-vite', ...mode, '--', ...ensureSandbox(electron.binary, args), ...args))
}

/**
 * Unit tests run on Electron's Node: it is what ships, and Node 20 has no node:sqlite.
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
function vitest(args, env) {
  const command = [electron.binary, 'node_modules/vitest/vitest.mjs', 'run', ...args]
  run(command, { ELECTRON_RUN_AS_NODE: '1', ...env })
}

/**
 * @param {string[]} args
 * @param {string} screen
 */
function playwright(args, screen) {
  buildApp()
  const env = hasDisplay() ? undefined : { VIRTUAL_SCREEN: screen }
  run(withDisplay(playwrightTest(...args), screen), env)
}

/** @param {string[]} args */
async function buildInstallers(args) {
  const flag = /** @type {const} */ ({ type: 'boolean', default: false })
  const { values } = parseArgs({ args, options: { quick: flag, release: flag } })
  if (values.release && electron.isFallback) {
    fail('A release needs the Electron that package.json pins, and this is the fallback runtime.')
  }
  buildApp()
  // Its libraries are not there until set-up has run.
  const { buildPackages } = await import('./packaging/index.js')
  await buildPackages({ ...values, isFallback: electron.isFallback })
}

const words = process.argv.slice(2)
const firstArgument = words.findIndex((word) => !Object.hasOwn(TASKS, word))
const names = firstArgument < 0 ? words : words.slice(0, firstArgument)
if (names.length === 0) fail(`Name a task: ${Object.keys(TASKS).join(', ')}.`)

if (['start', 'dev'].some((name) => names.includes(name)) && !hasDisplay()) {
  fail(
    'Mudlark needs a display to open its window, and there is none here (DISPLAY is not set).\n' +
      'Run it from a desktop session. `npm test` works without one.',
  )
}

ensureDependencies()
const electron = ensureElectron()
ensureLibraries(electron.binary)
for (const name of names) {
  await TASKS[name]?.(name === names.at(-1) ? words.slice(names.length) : [])
}
