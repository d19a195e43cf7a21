import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Resvg } from '@resvg/resvg-js'
import { ROOT } from '../setup/commands.js'

export const ICON_SOURCE = join(ROOT, 'build', 'icons', 'icon.svg')
export const ICON_SIZES = [16, 24, 32, 48, 64, 128, 256, 512]

export const ICON_FOLDER = join(ROOT, 'dist', 'icons')
export const MAC_ICON = join(ICON_FOLDER, 'mac.png')

/** @param {number} size */
export const iconFile = (size) => join(ICON_FOLDER, `${size}x${size}.png`)

/**
 * @param {string} svg
 * @param {number} size
 */
function toPng(svg, size) {
  const font = { loadSystemFonts: false }
  return new Resvg(svg, { fitTo: { mode: 'width', value: size }, font }).render().asPng()
}

/** electron-builder makes the .ico and the .icns from these. */
export function renderIcons() {
  const svg = readFileSync(ICON_SOURCE, 'utf8')
  mkdirSync(ICON_FOLDER, { recursive: true })
  for (const size of ICON_SIZES) writeFileSync(iconFile(size), toPng(svg, size))
  // The tile of a macOS icon fills only four fifths of its canvas.
  writeFileSync(MAC_ICON, toPng(svg.replace(/viewBox=".*?"/, 'viewBox="-42 -42 596 596"'), 1024))
}
