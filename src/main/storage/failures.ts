import { phrase, type Phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'

/** A store whose contents cannot be trusted. */
export class Damage extends Error {
  readonly code = 'DAMAGE'
}

/** A write that reported success but did not put everything on the disk. */
export class ShortWrite extends Error {
  readonly code = 'ENOSPC'
}

const SQLITE = { BUSY: 5, READONLY: 8, IOERR: 10, CORRUPT: 11, FULL: 13, CANTOPEN: 14, NOTADB: 26 }
const READONLY_DBMOVED = 1032

const FULL = phrase('disk.full')
const READ_ONLY = phrase('disk.readOnly')

const CAUSES = new Map<string | number, Phrase>([
  [SQLITE.FULL, FULL],
  [SQLITE.IOERR, phrase('disk.fullOrFailing')],
  [SQLITE.READONLY, READ_ONLY],
  [SQLITE.CANTOPEN, phrase('disk.readOnlyOrFull')],
  [SQLITE.BUSY, phrase('disk.inUse')],
  ['EBUSY', phrase('disk.inUse')],
  ['ENOSPC', FULL],
  ['EDQUOT', FULL],
  ['EFBIG', FULL],
  ['EIO', phrase('disk.failing')],
  ['EROFS', READ_ONLY],
  ['EACCES', READ_ONLY],
  ['EPERM', READ_ONLY],
  ['ENOENT', phrase('disk.missing')],
  ['ENOTDIR', phrase('disk.missing')],
  ['EEXIST', phrase('disk.fileInTheWay')],
  ['EISDIR', phrase('disk.isFolder')],
  ['ENAMETOOLONG', phrase('disk.nameTooLong')],
])

/** SQLite's primary result code, or the system's error code. */
function codeOf(error: unknown): string | number | undefined {
  if (!(error instanceof Error)) return undefined
  if ('errcode' in error && typeof error.errcode === 'number') return error.errcode & 0xff
  return 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

/** The open database was deleted, replaced or emptied, which SQLite does not call corruption. */
const hasVanished = (error: unknown): boolean =>
  error instanceof Error &&
  'errcode' in error &&
  (error.errcode === READONLY_DBMOVED || error.message.startsWith('no such table'))

export function isDamage(error: unknown): boolean {
  const code = codeOf(error)
  return (
    code === 'DAMAGE' || code === SQLITE.CORRUPT || code === SQLITE.NOTADB || hasVanished(error)
  )
}

/** A rename follows a write to the same folder, so the folder is not what refused it. */
const isHeldOpen = (error: unknown): boolean =>
  error instanceof Error &&
  'syscall' in error &&
  error.syscall === 'rename' &&
  ['EPERM', 'EACCES', 'EBUSY'].includes(String(codeOf(error)))

export const isSqliteError = (error: unknown): boolean => typeof codeOf(error) === 'number'

export const isLocked = (error: unknown): boolean => codeOf(error) === SQLITE.BUSY

/** Why the disk said no; undefined if the error is not the disk's. */
export function diskCause(error: unknown): Phrase | undefined {
  if (isHeldOpen(error)) return phrase('disk.heldOpen')
  return isDamage(error) ? undefined : CAUSES.get(codeOf(error) ?? '')
}

/** A disk error as a refusal that gives its cause. Any other error comes back as it is. */
export function asRefusal(error: unknown, reason: (cause: Phrase) => Phrase): unknown {
  const cause = diskCause(error)
  return cause ? new Refusal('save-failed', reason(cause)) : error
}

/** For a spare copy: what cannot be read of one must not keep the others from being used. */
export function orNull<T>(read: () => T): T | null {
  try {
    return read()
  } catch {
    return null
  }
}
