import { join } from 'node:path'
import { app } from 'electron'

const MAX_LOG_BYTES = 500_000

/** Keeps the log and one earlier one. The logger loads on the first error, to spare start-up. */
export function logError(error: unknown): void {
  void import('electron-log/node').then(({ default: log }) => {
    log.transports.file.resolvePathFn = () => join(app.getPath('userData'), 'logs', 'mudlark.log')
    log.transports.file.maxSize = MAX_LOG_BYTES
    log.error(error)
  })
}

export function logUncaughtErrors(): void {
  process.on('uncaughtException', logError)
  process.on('unhandledRejection', logError)
  // A closed terminal would otherwise turn each logged error into another.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)
}
