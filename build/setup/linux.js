import { ask, fail, IS_ROOT_USER, run } from './commands.js'

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6']

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** @param {string} program */
const isInstalled = (program) => ask(['sh', '-c', `command -v ${program}`]) !== null

/**
 * Installs Debian packages as root, or with sudo on a CI runner. Anyone else is given the command.
 * @param {string[]} packages
 */
function installPackages(packages) {
  const install = [
    'apt-get',
    'install',
    '-y',
    '--no-install-recommends',
    ...packages.map(localName),
  ]
  const sudo = IS_ROOT_USER ? [] : ['sudo', '--non-interactive']
  if (!(IS_ROOT_USER || process.env.CI) || ask(['apt-get', '--version']) === null) {
    fail(
      'Some system packages are missing. On Debian or Ubuntu, run this and try again:\n\n' +
        `  sudo apt-get update && sudo ${install.join(' ')}`,
    )
  }
  run([...sudo, 'apt-get', 'update', '-qq'])
  run([...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', ...install])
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

/** The smoke test validates the .deb's menu entry and AppStream data, and reads its file type. */
export function ensureValidators() {
  if (process.platform !== 'linux') return
  const tools = ['appstreamcli', 'desktop-file-validate', 'update-mime-database']
  if (!tools.every(isInstalled)) {
    installPackages(['appstream', 'desktop-file-utils', 'shared-mime-info'])
  }
}

/** The journeys listen to the app through the real speech service. */
export function ensureSpeech() {
  if (process.platform !== 'linux') return
  // Each distribution has its own place for the module.
  const voices = ask(['sh', '-c', 'find /usr/lib* -maxdepth 3 -name sd_espeak-ng | grep .'])
  if (!isInstalled('speech-dispatcher') || voices === null) {
    installPackages(['speech-dispatcher', 'speech-dispatcher-espeak-ng', 'libspeechd2'])
  }
}

/** A journey prints through a real CUPS, and presses Print in the system's dialog. */
export function ensurePrinting() {
  if (process.platform !== 'linux') return
  if (!['/usr/sbin/cupsd', '/usr/sbin/lpadmin', 'xdotool', 'pdftotext'].every(isInstalled)) {
    installPackages(['cups-daemon', 'cups-client', 'xdotool', 'poppler-utils'])
  }
}

/**
 * Wraps a command in a virtual display where there is no real one.
 * @param {string[]} command
 * @param {string} screen Its size, as WIDTHxHEIGHT.
 */
export function withDisplay(command, screen) {
  if (hasDisplay()) return command
  if (!['xvfb-run', 'xauth'].every(isInstalled)) installPackages(['xvfb', 'xauth'])
  return ['xvfb-run', '--auto-servernum', `--server-args=-screen 0 ${screen}x24`, ...command]
}
