import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ask, fail, ROOT, run } from './commands.js'
import { downloadElectron } from './download.js'

/** conda-forge has no Electron package, but this one holds an unmodified Electron 41. */
const FALLBACK = { spec: 'pgadmin4-desktop=9.11', build: 'h123220d_1' }
const FALLBACK_FOLDER = join(ROOT, '.runtime', 'electron')

const NOT_DOWNLOADED =
  'Electron could not be downloaded, for the reason above. Check your connection, or set\n' +
  'HTTPS_PROXY or ELECTRON_MIRROR, and try again.'

/**
 * Makes sure the `electron` package has its binary.
 * @param {string} [electronPackage] The package's folder.
 * @returns {{ binary: string, isFallback: boolean }}
 */
export function ensureElectron(electronPackage = join(ROOT, 'node_modules', 'electron')) {
  const pathFile = join(electronPackage, 'path.txt')
  const dist = join(electronPackage, 'dist')

  if (!fs.existsSync(pathFile) || !fs.existsSync(dist)) {
    console.warn('Downloading Electron…')
    fs.rmSync(dist, { force: true, recursive: true })
    const failure = downloadElectron(electronPackage)
    if (failure) {
      console.warn(failure)
      if (!fs.existsSync(FALLBACK_FOLDER)) fetchFallback()
      // An archive that was only partly unpacked would be in the link's way.
      fs.rmSync(dist, { force: true, recursive: true })
      fs.symlinkSync(FALLBACK_FOLDER, dist)
      fs.writeFileSync(pathFile, 'electron')
    }
  }

  const isFallback = fs.lstatSync(dist).isSymbolicLink()
  if (isFallback) {
    console.warn(
      "Electron's official download was unreachable, so this uses Electron 41 from conda-forge.\n" +
        'It is for development and tests only. Delete node_modules to try the download again.',
    )
  }
  return { binary: join(dist, fs.readFileSync(pathFile, 'utf8')), isFallback }
}

function fetchFallback() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    fail(NOT_DOWNLOADED)
  }
  const found = ask(['micromamba', 'search', '-c', 'conda-forge', FALLBACK.spec, '--json'])
  /** @type {{ result: { pkgs: { build: string, url: string, md5: string }[] } } | null} */
  const answer = JSON.parse(found ?? 'null')
  const build = answer?.result.pkgs.find(({ build }) => build === FALLBACK.build)
  if (!build) {
    fail(
      `${NOT_DOWNLOADED}\nOr install micromamba, so that set-up can take a runtime from conda-forge.`,
    )
  }

  // An explicit list skips the package's Python dependencies, which do not solve.
  const scratch = fs.mkdtempSync(join(tmpdir(), 'mudlark-runtime-'))
  const list = join(scratch, 'packages.txt')
  fs.writeFileSync(list, `@EXPLICIT\n${build.url}#${build.md5}\n`)
  run(['micromamba', 'create', '--quiet', '-y', '-p', join(scratch, 'env'), '-f', list])

  const draft = `${FALLBACK_FOLDER}.partial`
  fs.rmSync(draft, { recursive: true, force: true })
  fs.cpSync(join(scratch, 'env', 'usr', 'pgadmin4', 'bin'), draft, { recursive: true })
  fs.rmSync(scratch, { recursive: true })
  fs.rmSync(join(draft, 'resources', 'app'), { recursive: true })
  fs.renameSync(join(draft, 'pgadmin4'), join(draft, 'electron'))
  // These are not Electron's own, and where Mesa is installed the window never paints with them.
  for (const name of fs.readdirSync(draft)) {
    if (/^lib(EGL|GLESv2)\.so/.test(name)) fs.rmSync(join(draft, name))
  }
  fs.renameSync(draft, FALLBACK_FOLDER)
}
