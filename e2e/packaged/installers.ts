import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'

/** Installs and removes the package in dist/ the way a user of this system would. */
export interface Installer {
  name: string
  program: string
  /** What a shell is given to run the `mudlark` command. */
  command: string
  /** Whether to expect Linux's sandbox. */
  hasSandbox?: boolean
  resources: string
  chromiumLicences: string
  install: () => void
  remove: () => unknown
}

const DIST = join(import.meta.dirname, '..', '..', 'dist')
const CHROMIUM_LICENCES = 'LICENSES.chromium.html'

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { stdio: ['ignore', 'ignore', 'inherit'] })

const find = (ending: string) => readdirSync(DIST).find((name) => name.endsWith(ending))

function built(ending: string): string {
  const name = find(ending)
  if (!name) throw new Error(`dist/ has no *${ending}. Run \`npm run package\` first.`)
  return join(DIST, name)
}

function deb(): Installer {
  const apt = (...args: string[]) => {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-y', ...args]
    return process.getuid?.() === 0 ? run('env', ...command) : run('sudo', 'env', ...command)
  }
  return {
    name: '.deb',
    program: '/usr/bin/mudlark',
    command: 'mudlark',
    hasSandbox: true,
    resources: '/usr/lib/mudlark/resources',
    chromiumLicences: `/usr/lib/mudlark/${CHROMIUM_LICENCES}`,
    install() {
      const file = built('.deb')
      apt('update')
      apt('install', '--no-install-recommends', file)
    },
    remove: () => apt('purge', 'mudlark'),
  }
}

/** Unpacked, since mounting it needs FUSE, which containers lack. */
function appImage(): Installer {
  const parent = join(tmpdir(), 'mudlark-appimage')
  const folder = join(parent, 'squashfs-root')
  return {
    name: 'AppImage',
    program: join(folder, 'AppRun'),
    command: `"${join(folder, 'AppRun')}"`,
    hasSandbox: spawnSync('unshare', ['-Ur', 'true']).status === 0,
    resources: join(folder, 'resources'),
    chromiumLicences: join(folder, CHROMIUM_LICENCES),
    install() {
      mkdirSync(parent)
      execFileSync(built('.AppImage'), ['--appimage-extract'], { cwd: parent, stdio: 'ignore' })
      run('chmod', '-R', 'a+rX', parent)
    },
    remove: () => rmSync(parent, { recursive: true }),
  }
}

function nsis(): Installer {
  const folder = join(homedir(), 'AppData', 'Local', 'Programs', 'mudlark')
  const isOnPath = () =>
    spawnSync('reg', ['query', 'HKCU\\Environment', '/v', 'Path']).stdout.includes('mudlark\\bin')
  return {
    name: 'Windows installer',
    program: join(folder, 'Mudlark.exe'),
    // This process keeps the PATH that it started with.
    command: `"${join(folder, 'bin', 'mudlark')}"`,
    resources: join(folder, 'resources'),
    chromiumLicences: join(folder, CHROMIUM_LICENCES),
    install() {
      run(built('-x64.exe'), '/S')
      expect(isOnPath(), 'the command is on the PATH').toBe(true)
    },
    async remove() {
      run(join(folder, 'Uninstall Mudlark.exe'), '/S')
      await expect.poll(isOnPath, 'the command is off the PATH').toBe(false)
    },
  }
}

function dmg(): Installer {
  const bundle = '/Applications/Mudlark.app'
  return {
    name: 'disk image',
    program: `${bundle}/Contents/MacOS/Mudlark`,
    command: `${bundle}/Contents/Resources/bin/mudlark`,
    resources: `${bundle}/Contents/Resources`,
    chromiumLicences: `${bundle}/Contents/Resources/${CHROMIUM_LICENCES}`,
    install() {
      const volume = mkdtempSync(join(tmpdir(), 'mudlark-volume-'))
      run('hdiutil', 'attach', built(`-${process.arch}.dmg`), '-nobrowse', '-mountpoint', volume)
      run('ditto', join(volume, 'Mudlark.app'), bundle)
      run('hdiutil', 'detach', '-force', volume)
      rmSync(volume, { recursive: true, force: true })
      run('codesign', '--verify', '--deep', '--strict', bundle)
    },
    remove: () => run('rm', '-r', bundle),
  }
}

export function installers(): Installer[] {
  if (process.platform === 'win32') return [nsis()]
  if (process.platform === 'darwin') return [dmg()]
  // Only a release has an AppImage.
  return find('.AppImage') ? [deb(), appImage()] : [deb()]
}
