// electron-builder's own deb target downloads fpm. This needs only dpkg-deb, so it also works
// where nothing but package registries can be reached.
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { ask, fail, ROOT, run } from '../setup/commands.js'
import { APP_ID, desktopEntry, xmlFile } from './desktopFiles.js'
import { ICON_SIZES, ICON_SOURCE, iconFile } from './icons.js'

/** @type {{ version: string, author: string, description: string }} */
const { version, author, description } = JSON.parse(
  fs.readFileSync(join(ROOT, 'package.json'), 'utf8'),
)

const DEPENDS = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libudev1',
  // Show data folder goes through xdg-open.
  'xdg-utils',
]

/** Read aloud needs these, and the rest of the app does not. */
const RECOMMENDS = ['libspeechd2', 'speech-dispatcher', 'speech-dispatcher-espeak-ng']

const FALLBACK_NOTE = ` .
 Built on the fallback runtime, an Electron that is out of support.
 For tests only: do not distribute it.
`

/** Where each file goes under /usr/share. dpkg's triggers refresh the caches of these folders. */
const WRITTEN_FILES = {
  [`applications/${APP_ID}.desktop`]: desktopEntry(),
  [`metainfo/${APP_ID}.metainfo.xml`]: xmlFile('metainfo'),
  [`mime/packages/${APP_ID}.xml`]: xmlFile('mime'),
}
const COPIED_FILES = {
  'doc/mudlark/copyright': join(ROOT, 'LICENSE'),
  [`icons/hicolor/scalable/apps/${APP_ID}.svg`]: ICON_SOURCE,
  ...Object.fromEntries(
    ICON_SIZES.map((size) => [`icons/hicolor/${size}x${size}/apps/${APP_ID}.png`, iconFile(size)]),
  ),
}

/**
 * @param {string} tree
 * @param {string} program
 */
function layOut(tree, program) {
  const home = join(tree, 'usr/lib/mudlark')
  fs.cpSync(program, home, { recursive: true })
  fs.mkdirSync(join(tree, 'usr/bin'))
  fs.symlinkSync('../lib/mudlark/mudlark', join(tree, 'usr/bin/mudlark'))
  for (const [path, source] of Object.entries(COPIED_FILES)) {
    fs.cpSync(source, join(tree, 'usr/share', path))
  }
  for (const [path, text] of Object.entries(WRITTEN_FILES)) {
    fs.mkdirSync(join(tree, 'usr/share', dirname(path)), { recursive: true })
    fs.writeFileSync(join(tree, 'usr/share', path), text)
  }
  fs.mkdirSync(join(tree, 'DEBIAN'))
  // Otherwise the builder's umask would decide who can run the app.
  run(['chmod', '-R', 'u=rwX,go=rX', tree])
  // Chromium's sandbox needs this helper where user namespaces are restricted, as on Ubuntu 24.04.
  fs.chmodSync(join(home, 'chrome-sandbox'), 0o4755)
}

/**
 * Makes a .deb beside the folder that holds the program.
 * @param {string} program
 * @param {{ isFallback: boolean, quick: boolean }} options
 */
export function buildDeb(program, { isFallback, quick }) {
  const architecture =
    ask(['dpkg', '--print-architecture'])?.trim() ??
    fail(`Making a .deb needs dpkg. The program itself is ready in ${program}.`)
  // To dpkg a tilde means "earlier than", so a real release replaces either kind of trial.
  const debVersion = version.replace('-', '~') + (isFallback ? '~fallback' : '')
  const tree = join(dirname(program), 'deb')
  layOut(tree, program)

  const control = `Package: mudlark
Version: ${debVersion}
Architecture: ${architecture}
Maintainer: ${author} <maintainers@mudlark.invalid>
Installed-Size: ${parseInt(ask(['du', '-sk', '--apparent-size', tree]) ?? '0')}
Depends: ${DEPENDS.join(', ')}
Recommends: ${RECOMMENDS.join(', ')}
Section: games
Priority: optional
Description: ${description}
 Mudlark keeps players and games on this computer and never uses the network.
${isFallback ? FALLBACK_NOTE : ''}`
  fs.writeFileSync(join(tree, 'DEBIAN/control'), control)

  const file = join(dirname(program), `mudlark_${debVersion}_${architecture}.deb`)
  // The default level of xz takes minutes.
  const compression = quick ? ['-Znone'] : ['-Zxz', '-z1']
  run(['dpkg-deb', '--root-owner-group', ...compression, '--build', tree, file])
  fs.rmSync(tree, { recursive: true })
}
