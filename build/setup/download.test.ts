import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'

const EMPTY_ZIP = Buffer.from('PK\x05\x06'.padEnd(22, '\0'))

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  return `http://127.0.0.1:${server.address().port}`
}

const mirror = (status = 200) =>
  listen(createServer((_, response) => response.writeHead(status).end(EMPTY_ZIP)))

async function closedPort() {
  const server = createServer()
  const address = await listen(server)
  await once(server.close(), 'close')
  return address
}

/** A proxy that takes every tunnel to `target`. */
const proxyTo = (target) =>
  listen(
    createServer().on('connect', (_, client) => {
      const upstream = connect(new URL(target).port, '127.0.0.1')
      client.write('HTTP/1.1 200 OK\r\n\r\n')
      for (const socket of [client, upstream]) socket.on('error', () => socket.destroy())
      client.pipe(upstream).pipe(client)
    }),
  )

/** Electron's real installer, in a package of its own whose release is an empty archive. */
async function download(from, settings = {}) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'mudlark-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  fs.copyFileSync('node_modules/electron/install.js', join(folder, 'install.js'))
  fs.writeFileSync(join(folder, 'package.json'), '{ "version": "45.0.0" }')
  const checksum = createHash('sha256').update(EMPTY_ZIP).digest('hex')
  const checksums = { 'electron-v45.0.0-linux-x64.zip': checksum }
  fs.writeFileSync(join(folder, 'checksums.json'), JSON.stringify(checksums))

  const script = `import('${new URL('download.js', import.meta.url)}')
    .then(({ downloadElectron }) => console.log(JSON.stringify(downloadElectron(process.argv[1]))))`
  const inherited = Object.entries(process.env).filter(([name]) => !/proxy|mirror/i.test(name))
  const env = {
    ...Object.fromEntries(inherited),
    NODE_PATH: resolve('node_modules'),
    ELECTRON_MIRROR: `${from}/`,
    ELECTRON_INSTALL_PLATFORM: 'linux',
    ELECTRON_INSTALL_ARCH: 'x64',
    electron_config_cache: join(folder, 'cache'),
    ...settings,
  }
  const run = promisify(execFile)
  const { stdout, stderr } = await run(process.execPath, ['-e', script, folder], { env })
  expect(stderr).toBe('')
  return JSON.parse(stdout)
}

test.each(['HTTP_PROXY', 'http_proxy', 'npm_config_proxy'])(
  'the download goes through the proxy in %s',
  async (name) => {
    const proxy = await proxyTo(await mirror())
    expect(await download(await closedPort(), { [name]: proxy })).toBeNull()
  },
)

test('a host that is exempt from the proxy is asked directly', async () => {
  const settings = { HTTP_PROXY: await closedPort(), npm_config_noproxy: '127.0.0.1' }
  expect(await download(await mirror(), settings)).toBeNull()
})

test('a failed download gives its cause in one line', async () => {
  const failure = (reason) => expect.stringMatching(`^.*${reason}.*$`)
  expect(await download(await mirror(404))).toEqual(failure('404'))
  expect(await download(await closedPort())).toEqual(failure('ECONNREFUSED'))

  const wantsPassword = createServer().on('connect', (_, client) =>
    client.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n'),
  )
  const secure = (await closedPort()).replace('http', 'https')
  const settings = { npm_config_https_proxy: await listen(wantsPassword) }
  expect(await download(secure, settings)).toEqual(failure('407'))
})
