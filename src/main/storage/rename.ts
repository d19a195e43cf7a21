import stubbornFs from 'stubborn-fs'

/** On Windows a virus scanner holds a new file for a moment, and a rename fails meanwhile. */
const PATIENCE = { timeout: process.platform === 'win32' ? 2_000 : 0 }

export const rename = (from: string, to: string): Promise<void> =>
  stubbornFs.retry.rename(PATIENCE)(from, to)

export const renameSync = (from: string, to: string): void =>
  stubbornFs.retry.renameSync(PATIENCE)(from, to)
