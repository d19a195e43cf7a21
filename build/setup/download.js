import { spawnSync } from 'node:child_process'
import { join } from 'node:path'

/** Electron's installer reads only the usual variables, so npm's own settings stand in for them. */
function proxySettings() {
  const { env } = process
  return {
    ELECTRON_GET_USE_PROXY: 'true',
    HTTP_PROXY: env.HTTP_PROXY || env.npm_config_proxy,
    HTTPS_PROXY: env.HTTPS_PROXY || env.npm_config_https_proxy,
    NO_PROXY: env.NO_PROXY || env.npm_config_noproxy,
  }
}

/**
 * Runs Electron's installer. Gives the cause of a failure in one line, or else null.
 * @param {string} electronPackage The package's folder.
 */
export function downloadElectron(electronPackage) {
  const reporter = new URL('reportRequests.js', import.meta.url).href
  const args = ['--no-warnings', '--import', reporter, join(electronPackage, 'install.js')]
  const env = { ...process.env, ...proxySettings() }
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' })
  // The cause comes first, and a stack trace follows.
  return status === 0 ? null : stderr.trim().split(/\r?\n/)[0] || 'Its installer was stopped.'
}
