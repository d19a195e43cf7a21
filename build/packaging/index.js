// Turns out/ into this system's installers in dist/.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'electron-builder'
import { ROOT } from '../setup/commands.js'
import { configuration } from './configuration.js'
import { buildDeb } from './deb.js'
import { renderIcons } from './icons.js'

const DIST = join(ROOT, 'dist')

/** @param {{ isFallback: boolean, quick: boolean, release: boolean }} options */
export async function buildPackages(options) {
  // A workflow passes a missing secret as '', which electron-builder would read as a file name.
  if (!process.env.CSC_LINK) delete process.env.CSC_LINK

  rmSync(DIST, { recursive: true, force: true })
  renderIcons()
  /** @param {string[]} [linux] */
  const pack = (linux) =>
    build({ projectDir: ROOT, config: configuration(options), publish: 'never', linux })

  if (process.platform !== 'linux') {
    await pack()
    return
  }
  await pack([options.release ? 'AppImage' : 'dir'])
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
  buildDeb(join(DIST, folder), options)
}
