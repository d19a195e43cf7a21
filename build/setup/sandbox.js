import { spawnSync } from 'node:child_process'
import { realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fail, IS_ROOT_USER } from './commands.js'

const SETUID = 0o4000

/** @param {string} word */
const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`

/** @param {string} binary */
function remedy(binary) {
  const helper = join(dirname(realpathSync(binary)), 'chrome-sandbox')
  const { uid, mode } = statSync(helper)
  // The helper cannot start from a path with a space, and some disks ignore its setuid bit.
  const isNoHelp = helper.includes(' ') || (uid === 0 && (mode & SETUID) !== 0)
  return isNoHelp
    ? 'On Ubuntu, this allows user namespaces for all programs until the next restart:\n\n' +
        '  sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0'
    : "This lets Chromium's own helper set the sandbox up, as it does for an installed browser:\n\n" +
        `  sudo chown root ${quoted(helper)} && sudo chmod 4755 ${quoted(helper)}`
}

/**
 * What to tell a user for whom Electron starts only without its sandbox, or else null.
 * @param {string} binary
 */
export function sandboxAdvice(binary) {
  // The sandbox is set up before the version is printed, and that needs no display.
  const start = (/** @type {string[]} */ ...switches) =>
    spawnSync(binary, [...switches, '--version'], { encoding: 'utf8' })
  const { status, stderr } = start()
  if (status === 0 || start('--no-sandbox').status !== 0) return null
  return (
    `${stderr.trim()}\n\n` +
    "Chromium's sandbox cannot start for this user, as on Ubuntu 24.04. Run one command, and try again.\n" +
    remedy(binary)
  )
}

/**
 * The switches that Electron needs here. Only root opens a window without the sandbox unasked,
 * because Chromium refuses to give it one.
 * @param {string} binary
 * @param {string[]} args The user's own arguments.
 */
export function ensureSandbox(binary, args) {
  if (process.platform !== 'linux' || args.includes('--no-sandbox')) return []
  // `mudlark check` ends before any page is loaded, so it has nothing to keep in a sandbox.
  const isCheck = args.find((argument) => !argument.startsWith('-')) === 'check'
  if (IS_ROOT_USER || isCheck) return ['--no-sandbox']
  const advice = sandboxAdvice(binary)
  return advice ? fail(advice) : []
}
