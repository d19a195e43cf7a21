// Reads what students handed in. A zip is a folder like any other, and is unpacked only in memory.
import { isUtf8 } from 'node:buffer'
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs'
import { basename, dirname } from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { unzipSync } from 'fflate'
import { phrase } from '@shared/messages/phrase'
import { BATCH_LIMITS, MAX_PASTE_BYTES } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import { badFile } from '../../../files/text'

/** A zip's files and folders by name. What could not be unpacked has the reason in its place. */
type Unpacked = Map<string, Unpacked | Uint8Array | Refusal>

/** Hidden files, and what systems, editors and Python leave behind. */
export const CLUTTER =
  /^(\.|~\$)|~$|^(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$/i

const ZIP = /\.zip$/i
/** A course's zip may hold each student's own. */
const MOST_NESTED = 2

/** Documents that are made of text. */
const DOCUMENT = /^(%PDF-|\{\\rtf)/

/** A terminal leaves a stray NUL, bell or escape, but never many of the other control characters. */
const isBinary = (text: string) =>
  // eslint-disable-next-line no-control-regex -- They are what it counts.
  (text.match(/[^\P{Cc}\s\0\x07\x08\x1b]/gu)?.length ?? 0) > 1 + text.length / 100

const tooLarge = () =>
  new Refusal('too-large', phrase('checkFiles.tooLarge', { size: MAX_PASTE_BYTES / 1e6 }))
const zipTooLarge = () =>
  new Refusal(
    'too-large',
    phrase('checkFiles.zipTooLarge', {
      size: BATCH_LIMITS.bytes / 1e6,
      entries: BATCH_LIMITS.entries,
    }),
  )

/** macOS writes names in UTF-8 without saying so. */
function nameInZip(name: string): string {
  const bytes = Buffer.from(name, 'latin1')
  return bytes.toString('latin1') === name && isUtf8(bytes) ? bytes.toString() : name
}

/** One for each piece of work, which keeps the zips that it has opened. */
export class Disk {
  readonly #zips = new Map<string, Unpacked | Refusal>()
  #bytes = 0
  #entries = 0

  #unzip(bytes: Uint8Array, depth: number): Unpacked {
    const all = new Map<string, Uint8Array | Refusal>()
    const files = unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        if (name.split(/[\\/]/).some((part) => CLUTTER.test(part) && !/^\.\.?$/.test(part)))
          return false
        // An entry that is stored takes its own size, whatever it says that it unpacks to.
        const bytes = Math.max(size, originalSize)
        const isWanted = bytes <= MAX_PASTE_BYTES || ZIP.test(name)
        if (isWanted) this.#bytes += bytes
        else all.set(name, tooLarge())
        if (this.#bytes > BATCH_LIMITS.bytes || ++this.#entries > BATCH_LIMITS.entries)
          throw zipTooLarge()
        return isWanted
      },
    })
    const root: Unpacked = new Map()
    for (const [path, file] of [...all, ...Object.entries(files)]) {
      const names = nameInZip(path)
        .split(/[\\/]/)
        .filter((name) => name !== '.' && name !== '..')
      const last = names.pop()
      let folder = root
      for (const name of names.filter(Boolean)) {
        const known = folder.get(name)
        folder.set(name, (folder = known instanceof Map ? known : new Map<string, never>()))
      }
      if (last)
        folder.set(
          last,
          ZIP.test(last) && file instanceof Uint8Array && depth < MOST_NESTED
            ? this.#tryUnzip(() => file, depth + 1)
            : file,
        )
    }
    return root
  }

  /** A zip that is broken or too large takes nothing from the limits, and so stops no other. */
  #tryUnzip(read: () => Uint8Array, depth: number): Unpacked | Refusal {
    const before = [this.#bytes, this.#entries] as const
    try {
      return this.#unzip(read(), depth)
    } catch (error) {
      ;[this.#bytes, this.#entries] = before
      return error instanceof Refusal ? error : badFile(phrase('checkFiles.badZip'))
    }
  }

  /** What is at a path, which may lead into a zip. Throws if there is nothing. */
  #find(path: string): Stats | Unpacked | Uint8Array {
    const parent = /\.zip[\\/]/i.test(path) ? this.#find(dirname(path)) : undefined
    const found =
      (parent instanceof Map ? parent.get(basename(path)) : undefined) ?? this.#onDisk(path)
    if (found instanceof Refusal) throw found
    return found
  }

  #onDisk(path: string): Stats | Unpacked | Refusal {
    const stats = statSync(path)
    if (!ZIP.test(path) || !stats.isFile()) return stats
    if (stats.size > BATCH_LIMITS.bytes) return zipTooLarge()
    const zip = this.#zips.get(path) ?? this.#tryUnzip(() => readFileSync(path), 1)
    this.#zips.set(path, zip)
    return zip
  }

  /** Null for what is no folder or cannot be opened. Reading it as a file then says why. */
  folder(path: string): { realPath: string; names: string[] } | null {
    try {
      const found = this.#find(path)
      if (found instanceof Map) return { realPath: path, names: [...found.keys()] }
      return { realPath: realpathSync(path), names: readdirSync(path) }
    } catch {
      return null
    }
  }

  #bytesOf(path: string): Uint8Array {
    try {
      const found = this.#find(path)
      if (found instanceof Uint8Array) return found
      if (found instanceof Map || found.isDirectory()) throw badFile(phrase('checkFiles.noOutput'))
      // A pipe or a device might never end.
      if (!found.isFile()) throw badFile(phrase('checkFiles.notText'))
      if (found.size > MAX_PASTE_BYTES) throw tooLarge()
      return readFileSync(path)
    } catch (error) {
      if (error instanceof Refusal) throw error
      throw badFile(
        phrase('checkFiles.notRead', { code: String((error as NodeJS.ErrnoException).code) }),
      )
    }
  }

  /** A file that is never read costs nothing. */
  size(path: string): number {
    try {
      const found = this.#find(path)
      return found instanceof Uint8Array
        ? found.length
        : found instanceof Map || found.size > MAX_PASTE_BYTES
          ? 0
          : found.size
    } catch {
      return 0
    }
  }

  /** A file's text, or a refusal that says why it has none. */
  text(path: string): string {
    const bytes = this.#bytesOf(path)
    if (ZIP.test(path)) throw badFile(phrase('checkFiles.badZip'))
    // Not fatal: Windows saves an accented name in a code page, and the dice are still readable.
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes)
    if (isBinary(text) || DOCUMENT.test(text)) throw badFile(phrase('checkFiles.notText'))
    if (!/[^\s\0]/.test(text)) throw badFile(phrase('checkFiles.empty'))
    return text
  }
}
