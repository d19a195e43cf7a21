import type { Replies } from '@shared/contract'
import type { AppEvent } from '@shared/events'
import type { SheetRequest } from '@shared/printing'
import type { Result } from '@shared/result'

export type FileType = 'mudlark' | 'xlsx' | 'csv' | 'txt' | 'png' | 'pdf'

/** Answers a page's call to the bridge. */
export type Answer = (method: unknown, request: unknown) => Promise<Result<unknown>>

/** What the handlers need from the desktop around them. */
export interface Desktop {
  emit: (event: AppEvent) => void
  logError: (error: unknown) => void
  /** Null when the user cancels. */
  askToOpen: () => Promise<string | null>
  /** Empty when the user cancels. */
  askForOutputs: (as: 'files' | 'folder') => Promise<string[]>
  askToSave: (name: string, type: FileType) => Promise<string | null>
  /** The next file that the system asked the app to open. */
  takeOpenedFile: () => string | undefined
  makePdf: (request: SheetRequest, answer: Answer) => Promise<Uint8Array>
  print: (request: SheetRequest, answer: Answer) => Promise<Replies['print']>
  copyText: (text: string) => Promise<void>
  systemLocale: () => Replies['systemLocale']
  about: () => Replies['about']
  licences: () => Promise<string>
  showLicencesOfChromium: () => Promise<void>
  showDataFolder: () => Promise<void>
}
