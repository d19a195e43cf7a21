import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'

/** Installs and removes the package in dist/ the way a user of this system would. */
interface Installer {
  program: string
  resources: string
  chromiumLicences: string
  install: () => void
  remove: () => void
}

const DIST = join(import.meta.dirname, '..', '..', 'dist')
const CHROMIUM_LICENCES = 'LICENSES.chromium.html'

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { stdio: ['ignore', 'ignore', 'inherit'] })

function built(ending: string): string {
  const name = readdirSync(DIST).find((name) => name.endsWith(ending))
  if (!name) throw new Error(`dist/ has no *${ending}. Run \`npm run package\` first.`)
  return join(DIST, name)
}

function deb(): Installer {
  const apt = (...args: string[]) => {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-y', ...args]
    return process.getuid?.() === 0 ? run('env', ...command) : run('sudo', 'env', ...command)
  }
  return {
    program: '/usr/bin/mudlark',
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

function nsis(): Installer {
  const folder = join(homedir(), 'AppData', 'Local', 'Programs', 'mudlark')
  return {
    program: join(folder, 'Mudlark.exe'),
    resources: join(folder, 'resources'),
    chromiumLicences: join(folder, CHROMIUM_LICENCES),
    install: () => run(built('-x64.exe'), '/S'),
    remove: () => run(join(folder, 'Uninstall Mudlark.exe'), '/S'),
  }
}

function dmg(): Installer {
  const bundle = '/Applications/Mudlark.app'
  return {
    program: `${bundle}/Contents/MacOS/Mudlark`,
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

export const installer =
  process.platform === 'win32' ? nsis() : process.platform === 'darwin' ? dmg() : deb()
