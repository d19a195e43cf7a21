import { basename } from 'node:path'
import type { Reply } from '@shared/bridge'
import type { AppEvent } from '@shared/bridge/events'
import type { ReplyOf, RequestOf, SavedAs } from '@shared/bridge/method'
import type { SheetRequest } from '@shared/model/print'
import type { RunPython } from '@shared/model/python'
import type { Result } from '@shared/model/result'
import { writeWholeFile } from '../files/wholeFile'
import type { DataFolder } from '../storage/dataFolder'
import type { Jobs, RunJob, Work } from '../work'

export type FileType = 'mudlark' | 'xlsx' | 'csv' | 'txt' | 'png' | 'gif' | 'pdf' | 'json'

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
  print: (request: SheetRequest, answer: Answer) => Promise<Reply<'print'>>
  runPython: RunPython
  /** For the next few seconds, a sandbox stands ready, so that a program need not wait for one. */
  keepPythonReady: () => Promise<void>
  copyText: (text: string) => Promise<void>
  copyPictureAt: (x: number, y: number) => void
  systemLocale: () => Reply<'systemLocale'>
  about: () => Reply<'about'>
  licences: () => Promise<string>
  showLicencesOfChromium: () => Promise<void>
  showDataFolder: () => Promise<void>
}

/** What a feature's handlers are given. `Own` is the feature's table of jobs. */
export interface Context<Own extends Jobs = Record<never, never>> extends DataFolder {
  desktop: Desktop
  runJob: RunJob<Own>
}

/** A handler for each of a feature's methods. Giving nothing gives null. */
export type Handlers<Methods> = {
  [M in keyof Methods]: (request: RequestOf<Methods[M]>, work: Work) => Given<ReplyOf<Methods[M]>>
}
type Given<Reply> = [Reply] extends [null] ? void | Promise<void> : Reply | Promise<Reply>

/** Asks where, and writes. Gives the file's name, or null if the user cancels. */
export async function saveAs(
  { desktop, stores }: Pick<Context, 'desktop' | 'stores'>,
  name: string,
  type: FileType,
  contents: string | Uint8Array,
): Promise<SavedAs> {
  const path = await desktop.askToSave(name, type)
  if (path === null) return null
  await writeWholeFile(path, contents, stores.folder)
  return basename(path)
}

/** The changes that a request really makes: a field sent as undefined changes nothing. */
export const definedFields = <T extends object>(changes: T): T =>
  Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as T
