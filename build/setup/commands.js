import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '..', '..')
export const IS_ROOT_USER = process.getuid?.() === 0

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}\n`)
  process.exit(1)
}

/**
 * Runs a command in view, and ends this process too if it fails.
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 * @param {string} [cwd]
 */
export function run([program = '', ...args], env = {}, cwd = ROOT) {
  const { status, error } = spawnSync(program, args, {
    cwd,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  })
  if (error) fail(`Could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * Runs commands side by side, and ends this process once they are done if any failed.
 * @param {string[][]} commands
 */
export async function runTogether(...commands) {
  const endings = commands.map(([program = '', ...args]) =>
    once(spawn(program, args, { cwd: ROOT, stdio: 'inherit' }), 'exit'),
  )
  if ((await Promise.all(endings)).some(([status]) => status !== 0)) process.exit(1)
}

/**
 * Runs a command quietly, and gives its output, or null if it fails or is not installed.
 * @param {string[]} command
 */
export function ask([program = '', ...args]) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: 'utf8' })
  return status === 0 ? stdout : null
}

/**
 * An npm command line. Windows cannot spawn `npm.cmd` without a shell, so this prefers the
 * script that the calling npm runs from.
 * @param {string[]} args
 */
export function npm(...args) {
  const script = process.env.npm_execpath
  return script ? [process.execPath, script, ...args] : ['npm', ...args]
}

/**
 * The command line of a tool that the project depends on. It goes straight to the tool's script,
 * since `npm exec` would pass it through a shell, which on Windows is cmd.exe.
 * @param {string} name The package, or `PACKAGE:COMMAND` where the two differ.
 * @param {string[]} args
 */
export function tool(name, ...args) {
  const [packageName = '', command = packageName] = name.split(':')
  const folder = join(ROOT, 'node_modules', packageName)
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const script = typeof bin === 'string' ? bin : bin[command]
  if (!script) fail(`${packageName} has no command called ${command}.`)
  return [process.execPath, join(folder, script), ...args]
}
