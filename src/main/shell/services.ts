import type { Replies } from '@shared/contract'
import type { AppEvent } from '@shared/events'

export type FileType = 'mudlark' | 'xlsx' | 'csv' | 'txt' | 'png'

/** What the handlers need from the desktop around them. */
export interface Desktop {
  emit: (event: AppEvent) => void
  logError: (error: unknown) => void
  /** Null when the user cancels. */
  askToOpen: () => Promise<string | null>
  askToSave: (name: string, type: FileType) => Promise<string | null>
  /** The next file that the system asked the app to open. */
  takeOpenedFile: () => string | undefined
  copyText: (text: string) => Promise<void>
  about: () => Replies['about']
  licences: () => Promise<string>
  showLicencesOfChromium: () => Promise<void>
  showDataFolder: () => Promise<void>
}
