import { ask, fail, IS_ROOT_USER, run } from './commands.js'

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6']

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/**
 * Installs Debian packages as root. Anyone else is given the command.
 * @param {string[]} packages
 */
export function installPackages(packages) {
  const install = [
    'apt-get',
    'install',
    '-y',
    '--no-install-recommends',
    ...packages.map(localName),
  ]
  if (!IS_ROOT_USER || ask(['apt-get', '--version']) === null) {
    fail(
      'Some system packages are missing. On Debian or Ubuntu, run this and try again:\n\n' +
        `  sudo apt-get update && sudo ${install.join(' ')}`,
    )
  }
  run(['apt-get', 'update', '-qq'])
  run(install, { DEBIAN_FRONTEND: 'noninteractive' })
}

/**
 * Ubuntu 24.04 and Debian 13 renamed some libraries.
 * @param {string} name
 */
const localName = (name) => (ask(['apt-cache', 'show', `${name}t64`]) ? `${name}t64` : name)

/** @param {string} binary */
export function ensureLibraries(binary) {
  if (process.platform !== 'linux') return
  if (ask(['ldd', binary])?.includes('not found')) installPackages(LIBRARIES)
}

/**
 * Wraps a command in a virtual display where there is no real one.
 * @param {string[]} command
 */
export function withDisplay(command) {
  if (hasDisplay()) return command
  if (ask(['sh', '-c', 'command -v xvfb-run && command -v xauth']) === null) {
    installPackages(['xvfb', 'xauth'])
  }
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 3840x2160x24', ...command]
}
