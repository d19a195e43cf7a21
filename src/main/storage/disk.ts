import { closeSync, fsyncSync, openSync, rmSync, statSync } from 'node:fs'
import { open } from 'node:fs/promises'
import stubbornFs from 'stubborn-fs'

/** On Windows a virus scanner holds a new file for a moment, and a rename fails meanwhile. */
const PATIENCE = { timeout: process.platform === 'win32' ? 2_000 : 0 }

export const rename = (from: string, to: string): Promise<void> =>
  stubbornFs.retry.rename(PATIENCE)(from, to)

export const renameSync = (from: string, to: string): void =>
  stubbornFs.retry.renameSync(PATIENCE)(from, to)

export const REMOVAL = { recursive: true, force: true, maxRetries: 5 }

export const remove = (path: string): void => rmSync(path, REMOVAL)

/** Waits until a file's bytes, or a folder's list of names, are on the disk. */
export function flush(path: string): void {
  const isFolder = statSync(path).isDirectory()
  // Windows cannot flush a folder.
  if (isFolder && process.platform === 'win32') return
  const descriptor = openSync(path, isFolder ? 'r' : 'r+')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** For a large file, after which `flush` has nothing to wait for. */
export async function flushInBackground(path: string): Promise<void> {
  await using file = await open(path, 'r+')
  await file.sync()
}

/**
 * Freeing a large file's space is slow. While it is held open, that waits for the closing, which is
 * off main's thread. Windows cannot replace an open file, so it goes without.
 */
export const holdOpen = async (path: string): Promise<AsyncDisposable | null> =>
  process.platform === 'win32' ? null : open(path).catch(() => null)
