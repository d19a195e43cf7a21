import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { protocol, type ProtocolResponse } from 'electron'

const SCHEME = 'mudlark'
const HOME = `${SCHEME}://app/`

/** Under `npm run dev` the page comes from Vite. A build has no such branch. */
export const PAGE_URL =
  import.meta.env.DEV && process.env.ELECTRON_RENDERER_URL
    ? `${process.env.ELECTRON_RENDERER_URL}/`
    : HOME

export const RENDERER_FOLDER = join(import.meta.dirname, '..', 'renderer')

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // Tokens are inlined, and a chart becomes a picture by way of a blob.
  'img-src data: blob:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',

  '.woff2': 'font/woff2',
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** The page and its assets are all there is to ask for, so no path can lead anywhere else. */
function fileFor(url: string): string | undefined {
  const [address] = url.split(/[?#]/)
  if (address === HOME) return 'index.html'
  return address?.startsWith(HOME)
    ? /^assets\/\w[\w.-]*$/.exec(address.slice(HOME.length))?.[0]
    : undefined
}

async function responseTo(url: string): Promise<ProtocolResponse> {
  const file = fileFor(url) ?? ''
  const mimeType = TYPES[extname(file)]
  const data = mimeType && (await readFile(join(RENDERER_FOLDER, file)).catch(() => null))
  if (!data) return { statusCode: 404, data: Buffer.alloc(0) }
  const headers = { 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' }
  return { data, mimeType, charset: 'utf-8', headers }
}

/**
 * This call is deprecated, but `protocol.handle` loads Node's whole fetch stack and adds a tenth to
 * the launch. `registerSource` can replace it once the fallback runtime has that.
 */
export function servePage(): void {
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => void responseTo(url).then(answer))
}
