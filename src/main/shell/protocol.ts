import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { protocol } from 'electron'

const SCHEME = 'mudlark'
const HOME = `${SCHEME}://app/`

/** Under `npm run dev` the page comes from Vite. A build has no such branch. */
export const PAGE_URL =
  import.meta.env.DEV && process.env.ELECTRON_RENDERER_URL
    ? `${process.env.ELECTRON_RENDERER_URL}/`
    : HOME

export const RENDERER_FOLDER = join(import.meta.dirname, '..', 'renderer')

export const SANDBOX_FOLDER = join(import.meta.dirname, '..', 'sandbox')

/** Each run of Python has a host of its own under this scheme, and so shares no storage. */
export const SANDBOX_SCHEME = 'mudlark-python'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // Tokens are inlined, and a chart becomes a picture by way of a blob.
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.zip': 'application/zip',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
    { scheme: SANDBOX_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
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

export async function responseWith(
  folder: string,
  file: string,
  policy: string,
): Promise<Response> {
  const type = TYPES[extname(file)]
  const data = type && (await readFile(join(folder, file)).catch(() => null))
  if (!data) return new Response(null, { status: 404 })
  return new Response(data, {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': policy,
      'X-Content-Type-Options': 'nosniff',
    },
  })
}

export function servePage(): void {
  protocol.handle(SCHEME, ({ url }) => responseWith(RENDERER_FOLDER, fileFor(url) ?? '', POLICY))
}
